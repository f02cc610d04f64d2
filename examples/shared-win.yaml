# An invented game for four. Equal totals share the win, and the next rank is 3.
title: Nothing between them
date: 2026-04-10
players:
  Anna: 19
  Bruno: 20
  Chiara: 16
  Marco: 18
sides:
  north:
    - 2 candles, Bruno tower 4
    - 1 candle, Chiara plaza 3
    - 2 candles, Bruno plaza 4, Marco tower 2
    - 1 candle
  south:
    - 4 candles, Anna tower 5
    - 3 candles, Chiara tower 6
    - 2 candles, 1 graveyard, Anna plaza 3
    - 2 candles, Marco plaza 4
expect:
  darker_side: north  # 6 candles against 11
  totals:
    Anna: 26  # 19 + 5 + 2
    Bruno: 26  # 20 + 3 + 3
    Chiara: 24  # 16 + 2 + 6
    Marco: 23  # 18 + 1 + 4
  winners: [Anna, Bruno]
