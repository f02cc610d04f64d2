# This game is half entered. To go on, run `scorer enter` on this file.
title: "Game #3: Friday"
date: 2026-06-16
unfinished:
  Players: "Anna, Bruno, Chiara"
  north 1: "3 candles, Anna tower 5"
  north 2: "2 candles, Chiara plaza 4"
  north 3: "1 Graveyard, Bruno plaza 3"
  north 4: "2 candles, Anna plaza 3, Chiara tower 4"
  south 1: "4 candles, Bruno tower 4"
