# An invented game, with every key of a Lungarno file.
game: lungarno
version: 1
title: Every key
date: 2026-06-16
notes: [one, two]
rules: {graveyards_stack: no, candle_supply: 4, districts_per_side: 2}
players:
  - {name: Anna, florins: 10}
  - {name: Bruno, florins: 10}
sides:
  north:
    - {name: Borgo, candles: [1, 0], merchants: [{player: Anna, building: tower, revenue: 3}]}
    - {graveyards: 2, merchants: {Anna: [plaza 3]}}
  south:
    Ponte: {graveyards: yes, merchants: Bruno tower 4}
    Spina:
turns:
  - {player: Anna, tile: shop, buy: yes}
  - {player: Anna, tile: tower, district: Borgo, merchant: yes, candles: 1}
  - {player: Bruno, tile: office, takes_back: 1}
expect:
  darker_side: south
  totals: {Anna: 15, Bruno: 12}  # 10 + 3 + 2, and 10 + 2
  winners: [Anna]
