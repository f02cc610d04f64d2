# An invented game without La Luminara: no district gives candles, so no side is darker.
title: The base game
date: 2026-04-24
players:
  Anna: 20
  Chiara: 23
  Marco: 19
sides:
  north:
    - {merchants: [Anna tower 4, Marco plaza 3]}
    - {graveyards: 1, merchants: [Chiara tower 3]}
    - {merchants: [Marco tower 5]}
    - {}
  south:
    - {merchants: [Anna plaza 2]}
    - {merchants: [Chiara plaza 4]}
    - {graveyards: 1, merchants: [Anna tower 2]}
    - {}
expect:
  darker_side: none
  totals:
    Anna: 27  # 20 + 4 + 2 + 1
    Chiara: 29  # 23 + 2 + 4
    Marco: 27  # 19 + 3 + 5
  winners: [Chiara]
