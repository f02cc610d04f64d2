# An invented game. Each Graveyard takes a florin, in any building and on top of darkness.
# The floor at 0 is per merchant: Marco's Plaza does not eat into his House Tower.
title: Two Graveyards
date: 2026-03-06
players:
  Elena: 15
  Marco: 13
sides:
  north:
    - {candles: 2, graveyards: 2, merchants: [Elena tower 5]}
    - {candles: 2, merchants: [Marco tower 6]}
    - {candles: 1}
  south:
    - {candles: 1, graveyards: 2, merchants: [Marco plaza 1, Elena palace 3]}
    - {candles: 0, graveyards: 1, merchants: [Marco tower 4]}
    - {candles: 2}
expect:
  darker_side: south  # 3 candles against 5
  totals:
    Elena: 19  # 15 + 3 + 1
    Marco: 21  # 13 + 6 + 0 + 2
  winners: [Marco]
