# An invented game, as release 1.1.0 read it: Anna 10 + 5 - 1, Bruno 10 + 3.
players: {Anna: 10, Bruno: 10}
sides:
  north:
    - 1 candle Anna tower 5 graveyard
    - Bruno plaza 3
    - {}
  south: [{candles: 1}, {}, {}]
