# An invented game. The sides tie on candles and on the tie-break, so neither is darker.
title: An even light
date: 2026-02-06
players:
  Anna: 17
  Bruno: 20
  Elena: 15
sides:
  north:
    - 3 candles, Anna tower 4
    - 2 candles, Elena plaza 5
    - 1 candle, Bruno plaza 2
    - 0 candles
  south:
    - 2 candles, Bruno tower 3
    - 2 candles, Anna plaza 3
    - 1 candle, Elena tower 6
    - 1 candle
expect:
  darker_side: none  # 6 candles each, and 2 districts with at least 2
  totals:
    Anna: 24  # 17 + 4 + 3
    Bruno: 25  # 20 + 2 + 3
    Elena: 26  # 15 + 5 + 6
  winners: [Elena]
