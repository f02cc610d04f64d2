# This game is half entered. To go on, run `scorer enter` on this file.
date: 2026-06-16
unfinished:
  totals: {Anna: 29, Bruno: 0}
  unanswered: ["player:Bruno"]
  id: g3160196f
