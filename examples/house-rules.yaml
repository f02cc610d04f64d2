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
    - {candles: 4, graveyards: 2, merchants: [Elena tower 5]}
    - {candles: 2, merchants: [Marco tower 6]}
    - {candles: 1}
    - {candles: 1}
  south:
    - {candles: 1, graveyards: 3, merchants: [Elena plaza 5]}
    - {candles: 0, graveyards: 1, merchants: [Marco tower 4]}
    - {candles: 2}
    - {candles: 2}
expect:
  darker_side: south  # 5 candles against 8
  totals:
    Elena: 22  # 15 + 4 + 3
    Marco: 21  # 13 + 6 + 2
  winners: [Elena]
