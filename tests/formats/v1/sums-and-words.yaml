# An invented game, with sums, districts in words, and Italian and German keys.
giocatori: {Anna: 10+5+2, Bruno: 2×8}
sides:
  north:
    - 3 candles, Anna tower 2*3+1  # 17 + 7
    - {Kerzen: 1}
    - empty
  south: ["1 candela, 1 cimitero, Bruno piazza 5", {}, {}]  # 16 + 5 - 1 - 1
