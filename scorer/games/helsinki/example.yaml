# An invented game. On a board, x is a roof, s a superstructure, and o the statue.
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
