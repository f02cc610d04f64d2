# An invented game, with every house rule: Graveyards do not stack, and two players
# use 14 candles and 4 districts to a side.
title: Our own way
date: 2026-03-20
rules:
  graveyards_stack: no
  candle_supply: 14
  districts_per_side: 4
players:
  Elena: 15
  Marco: 13
sides:
  north:
    - 4 candles, 2 graveyards, Elena tower 5
    - 2 candles, Marco tower 6
    - 1 candle
    - 1 candle
  south:
    - 1 candle, 3 graveyards, Elena plaza 5
    - 0 candles, 1 graveyard, Marco tower 4
    - 2 candles
    - 2 candles
expect:
  darker_side: south  # 5 candles against 8
  totals:
    Elena: 22  # 15 + 4 + 3
    Marco: 21  # 13 + 6 + 2
  winners: [Elena]
