# An invented game. South is darker: Marco 16 + 3 + 4 + 1, Anna 14 + 4 + 2 + 2.
Players: 2
In hand:
  - Anna, 14 florins
  - Marco, 16 florins
N1:
  candles: 3
  Merchant: {owner: Anna, building: {type: tower, value: 4}}
N2: 2 candles, Marco plaza 3
N3: 1 candle, Anna plaza 2
South 1:
  candles: 2
  Merchant: Marco tower 5
  Merchant: Marco plaza 2
South 2: empty
South 3: 1 candle, 1 graveyard, Anna tower 4
