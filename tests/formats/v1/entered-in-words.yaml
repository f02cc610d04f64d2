title: "Game #3: Friday"
date: 2026-06-16
players:  # florins in hand, without the revenue below
  Anna: 21
  Bruno: 22
  Chiara: 18
sides:  # a merchant's revenue is before Graveyards and darkness
  north:
    - 3 candles, Anna tower 5
    - 2 candles, Chiara plaza 4
    - 0 candles, 1 graveyard, Bruno plaza 3
    - 2 candles, Anna plaza 3, Chiara tower 4
  south:
    - 4 candles, Bruno tower 4
    - 1 candle, 1 graveyard, Anna plaza 1
    - 2 candles, Bruno plaza 2
    - 0 candles, Chiara tower 3
