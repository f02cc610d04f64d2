# An invented game. Each Graveyard takes a florin, in any building and on top of darkness.
# The floor at 0 is per merchant: Marco's Plaza does not eat into his House Tower.
title: Two Graveyards
date: 2026-03-06
players:
  Elena: 15
  Marco: 13
sides:
  north:
    - 2 candles, 2 graveyards, Elena tower 5
    - 2 candles, Marco tower 6
    - 1 candle
  south:
    - 1 candle, 2 graveyards, Marco plaza 1, Elena palace 3
    - 0 candles, 1 graveyard, Marco tower 4
    - 2 candles
expect:
  darker_side: south  # 3 candles against 5
  totals:
    Elena: 19  # 15 + 3 + 1
    Marco: 21  # 13 + 6 + 0 + 2
  winners: [Marco]
