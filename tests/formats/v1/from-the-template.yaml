# Lungarno. Fill this in, then score it with: scorer score FILE
game: lungarno
title:
date: 2027-01-02

# After each colon: a space, then that player's florins in hand, without the
# revenue below. Write 0 to count revenue only.
players:
  Anna: 14
  Bruno: 12

# One line for each district, in order along the river. For example:
#   - {candles: 3, graveyards: 1, merchants: [Anna tower 5, Bruno plaza 2]}
# A merchant is a player, a building (tower, plaza or palace) and its base
# revenue: its whole pay, counting Shops and privileges, BEFORE Graveyards
# and darkness. Don't take those off yourself. List a Palace merchant only if
# it has not been paid yet. A blank is 0; without La Luminara, give no candles.
sides:
  north:
    - {candles: , graveyards: , merchants: []}
    - {candles: , graveyards: , merchants: []}
    - {candles: , graveyards: , merchants: []}
  south:
    - {candles: , graveyards: , merchants: []}
    - {candles: , graveyards: , merchants: []}
    - {candles: , graveyards: , merchants: []}
