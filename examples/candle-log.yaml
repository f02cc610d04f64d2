# An invented game played by post. Its turns are replayed to find the candles: earning,
# buying at a Shop, placing before earning, and the Office.
title: By post
date: 2026-05-29
players:
  Anna: 12
  Bruno: 14
sides:
  north:
    - {merchants: [Anna plaza 3, Anna tower 2]}
    - {merchants: [Anna tower 4]}
    - {}
  south:
    - {merchants: [Bruno tower 5]}
    - {merchants: [Bruno plaza 3]}
    - {}
turns:
  - {player: Anna, tile: plaza, district: north 1, merchant: yes}  # earns 1
  - {player: Bruno, tile: shop, district: south 1, buy: yes}  # buys 1
  - {player: Anna, tile: tower, district: north 2, merchant: yes, candles: 1}  # earns 1
  - {player: Bruno, tile: tower, district: south 1, merchant: yes}  # earns 1
  - {player: Anna, tile: tower, district: north 1, merchant: yes}  # not her first here
  - {player: Bruno, tile: plaza, district: south 2, merchant: yes, candles: 2}  # earns 1
  - {player: Anna, tile: office, district: south 3, takes_back: 2}
expect:
  darker_side: north  # 1 candle against 2
  totals:
    Anna: 18  # 12 + 2 + 1 + 3
    Bruno: 22  # 14 + 5 + 3
  winners: [Bruno]
