# An invented game of Helsinki, with counts in place of boards.
game: helsinki
players:
  - {name: Aino, rows: 2, columns: 3, at_crossings: 3, on_lines: 3}  # 4 + 6 + 9 + 3
  - {name: Eero, rows: 1, two_points: yes, dry_roads: 9}  # 2 + 2 + 9
