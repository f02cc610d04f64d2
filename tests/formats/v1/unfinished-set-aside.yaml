# This game is half entered. To go on, run `scorer enter` on this file.
title: Friday
date: 2026-06-16
unfinished:
  players:  # florins in hand, without the revenue below
    Anna: 0
    Bruno: 0
  sides:  # a merchant's revenue is before Graveyards and darkness
    north:
      - {candles: 3, merchants: [Anna tower 5]}
      - {}
      - {}
    south:
      - {}
      - {}
      - {}
  unanswered: [district1.2, district1.3, district2.1, district2.2, district2.3, "player:Anna", "player:Bruno"]
  set_aside: {district1.2: "2 candles, Chiara plaza 4"}
  id: gae9f7aef
# Comments that were added while the game was being entered:
# it rained
