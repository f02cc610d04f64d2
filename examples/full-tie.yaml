# An invented game. The sides tie on candles and on the tie-break, so neither is darker.
title: An even light
date: 2026-02-06
players:
  Anna: 17
  Bruno: 20
  Elena: 15
sides:
  north:
    - {candles: 3, merchants: [Anna tower 4]}
    - {candles: 2, merchants: [Elena plaza 5]}
    - {candles: 1, merchants: [Bruno plaza 2]}
    - {candles: 0}
  south:
    - {candles: 2, merchants: [Bruno tower 3]}
    - {candles: 2, merchants: [Anna plaza 3]}
    - {candles: 1, merchants: [Elena tower 6]}
    - {candles: 1}
expect:
  darker_side: none  # 6 candles each, and 2 districts with at least 2
  totals:
    Anna: 24  # 17 + 4 + 3
    Bruno: 25  # 20 + 2 + 3
    Elena: 26  # 15 + 5 + 6
  winners: [Elena]
