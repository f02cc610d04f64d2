# This game is half entered. To go on, run `scorer enter` on this file.
date: 2026-06-16
unfinished:
  players:  # florins in hand, without the revenue below
    Anna: 21
    Bruno: 0
    Chiara: 0
  sides:  # a merchant's revenue is before Graveyards and darkness
    north:
      - {candles: 3, merchants: [Anna tower 5]}
      - {}
      - {graveyards: 1, merchants: [Bruno plaza 3]}
      - {}
    south:
      - {}
      - {}
      - {}
      - {}
  unanswered: [district1.2, district1.4, district2.1, district2.2, district2.3, district2.4, "player:Bruno", "player:Chiara"]
  set_aside: {district1.2: "2 candles, Dario plaza 4"}
