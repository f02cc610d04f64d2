# An invented game. South is darker: Marco 16 + 3 + 4 + 1, Anna 14 + 4 + 2 + 2.
players: Anna 14, Marco 16
north:
  - 3c, a t 4
  - two candles and Marco in a plaza for 3 florins
  - 1 candle, Anna plaza 2
south:
  - San Martino: 2 candles, Marco tower 5
  - no candles; Marco plaza 2
  - 1 candle, 1 graveyard, Anna tower 4
