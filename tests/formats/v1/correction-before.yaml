date: 2026-06-16 19:30
players:  # florins in hand, without the revenue below
  Anna: 21
  Bruno: 22
  Chiara: 10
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
# These changes count once they are accepted: run `scorer enter` on this file.
correction:
  date: 2026-06-16 19:30
  players:  # florins in hand, without the revenue below
    Anna: 21
    Bruno: 30
    Chiara: 18
  sides:  # a merchant's revenue is before Graveyards and darkness
    north:
      - {candles: 3, merchants: [Anna tower 5]}
      - {candles: 2, merchants: [Chiara plaza 4]}
      - {graveyards: 1, merchants: [Bruno plaza 3]}
      - {candles: 2, merchants: [Anna plaza 3, Chiara tower 4]}
    south:
      - {candles: 4, merchants: [Bruno tower 4]}
      - {candles: 1, graveyards: 1, merchants: [Anna plaza 1]}
      - {candles: 2, merchants: [Bruno plaza 2]}
      - {merchants: [Chiara tower 3]}
  unanswered: []
  before:  # the game as it was when the correction began; leave it as it is
    date: 2026-06-16 19:30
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
