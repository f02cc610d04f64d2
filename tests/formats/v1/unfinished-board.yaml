# This game is half entered. To go on, run `scorer enter` on this file.
game: helsinki
date: 2026-06-16
unfinished:
  players:  # in the order of play, from whoever began
    - name: Aino
      two_points: yes
      board: |
        .......
        .......
        .......
        xxsoxxx
        .......
        .......
        .......
    - name: Eero
      rows: 0
      columns: 0
      at_crossings: 0
      on_lines: 0
  unanswered: ["player:Eero", "row5:Aino", "row6:Aino", "row7:Aino"]
  id: g0f097559
