players:  # florins in hand
  Anna: 14
  Marco: 16
sides:
  north:
    - candles: 3
      graveyards: 1
      merchants:  # player, building, base revenue
        - Anna tower 4
    - candles: 2
    - candles: 0
  south:
    - candles: 3
      merchants:
        - Marco plaza 3
    - candles: 0
    - candles: 1
