date: 2026-06-16 19:30
uid: g5f0c2a91d3e7
players:  # florins in hand, without the revenue below
  Anna: 21
  Bruno: 22
  Chiara: 18
sides:  # a merchant's revenue is before Graveyards and darkness
  north:
    - {candles: 3, merchants: [Anna tower 5]}
    - {candles: 2, merchants: [Chiara plaza 4]}
    - {candles: 0, graveyards: 1, merchants: [Bruno plaza 3]}
    - {candles: 2, merchants: [Anna plaza 3, Chiara tower 4]}
  south:
    - {candles: 4, merchants: [Bruno tower 4]}
    - {candles: 1, graveyards: 1, merchants: [Anna plaza 1]}
    - {candles: 2, merchants: [Bruno plaza 2]}
    - {candles: 0, merchants: [Chiara tower 3]}
