# An invented game for two, with 3 districts to a side. The side with fewer candles is darker.
title: Sunday for two
date: 2026-01-11
players:
  Anna: 14
  Marco: 16
sides:
  north:
    - {candles: 3, merchants: [Anna tower 4]}
    - {candles: 2, merchants: [Marco plaza 3]}
    - {candles: 1, merchants: [Anna plaza 2]}
  south:
    - {candles: 2, merchants: [Marco tower 5]}
    - {candles: 0, merchants: [Marco plaza 2]}
    - {candles: 1, merchants: [Anna tower 3]}
expect:
  darker_side: south  # 3 candles against 6
  totals:
    Anna: 22  # 14 + 4 + 2 + 2
    Marco: 24  # 16 + 3 + 4 + 1
  winners: [Marco]
