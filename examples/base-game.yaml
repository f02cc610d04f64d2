# An invented game without La Luminara: no district gives candles, so no side is darker.
title: The base game
date: 2026-04-24
players:
  Anna: 20
  Chiara: 23
  Marco: 19
sides:
  north:
    - Anna tower 4, Marco plaza 3
    - 1 graveyard, Chiara tower 3
    - Marco tower 5
    - empty
  south:
    - Anna plaza 2
    - Chiara plaza 4
    - 1 graveyard, Anna tower 2
    - empty
expect:
  darker_side: none
  totals:
    Anna: 27  # 20 + 4 + 2 + 1
    Chiara: 29  # 23 + 2 + 4
    Marco: 27  # 19 + 3 + 5
  winners: [Chiara]
