# An invented game. Darkness costs House Towers and Plazas a florin, and Palaces nothing.
# The merchants are written by player.
title: Palaces in the dark
date: 2026-02-20
players:
  Bruno: 12
  Chiara: 12
sides:
  north:
    - candles: 1
      merchants:
        Bruno: [tower 4, plaza 4]
        Chiara: palace 4
    - candles: 0
      merchants:
        Chiara: palace 4
    - {}
  south:
    - {candles: 2}
    - {candles: 2}
    - {candles: 1}
expect:
  darker_side: north  # 1 candle against 5
  totals:
    Bruno: 18  # 12 + 3 + 3
    Chiara: 20  # 12 + 4 + 4
  winners: [Chiara]
