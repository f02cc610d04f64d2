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
    - {candles: 2, merchants: [Bruno tower 4]}
    - {candles: 1, merchants: [Chiara plaza 3]}
    - {candles: 2, merchants: [Bruno plaza 4, Marco tower 2]}
    - {candles: 1}
  south:
    - {candles: 4, merchants: [Anna tower 5]}
    - {candles: 3, merchants: [Chiara tower 6]}
    - {candles: 2, graveyards: 1, merchants: [Anna plaza 3]}
    - {candles: 2, merchants: [Marco plaza 4]}
expect:
  darker_side: north  # 6 candles against 11
  totals:
    Anna: 26  # 19 + 5 + 2
    Bruno: 26  # 20 + 3 + 3
    Chiara: 24  # 16 + 2 + 6
    Marco: 23  # 18 + 1 + 4
  winners: [Anna, Bruno]
