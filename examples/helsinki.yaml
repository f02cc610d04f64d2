# An invented game of Helsinki: complete rows and columns, superstructures, the action
# and a Dry Roads card. Aino scores as the rulebook's example does.
game: helsinki
title: Market day
date: 2026-06-23
players:  # in the order of play, from whoever began
  Aino:
    board: |
      ..xxx..
      .sxsx..
      xxsxsxx
      sxsoxxx
      ..xxx..
      ..sxx..
      ..xxx..
  Eero:
    two_points: yes
    dry_roads: 9
    board: |
      ...x...
      ...x...
      ..xx...
      xxxoxxs
      ...x...
      ...x...
      ...x...
expect:
  totals:
    Aino: 22  # rows 4, columns 6, superstructures 9 + 3 + 0
    Eero: 16  # rows 2, columns 2, superstructures 1, action 2, Dry Roads 9
  winners: [Aino]
