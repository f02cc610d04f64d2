# An invented game. The sides tie on candles, so the tie-break finds the darker one,
# and that decides the winner. It also shows the floor at 0, and a shared rank.
title: Friday at the club
date: 2026-06-16
players:  # florins in hand, without the revenue below
  Anna: 21
  Bruno: 22
  Chiara: 18
sides:  # one district after another, as they stand
  north:
    - {candles: 3, merchants: [Anna tower 5]}
    - {candles: 2, merchants: [Chiara plaza 4]}
    - {candles: 0, graveyards: 1, merchants: [Bruno plaza 3]}
    - {candles: 2, merchants: [Anna plaza 3, Chiara tower 4]}
  south:
    - name: San Martino
      candles: [2, 2]  # a number for each tile
      merchants:
        - {player: Bruno, building: tower, revenue: 4}
    - {candles: 1, graveyards: 1, merchants: [Anna plaza 1]}
    - {candles: 2, merchants: [Bruno plaza 2]}
    - {candles: 0, merchants: [Chiara tower 3]}
expect:
  darker_side: south  # 7 candles each; 2 districts with at least 2, against 3
  totals:
    Anna: 29  # 21 + 5 + 3 + 0
    Bruno: 28  # 22 + 2 + 3 + 1
    Chiara: 28  # 18 + 4 + 4 + 2
  winners: [Anna]
