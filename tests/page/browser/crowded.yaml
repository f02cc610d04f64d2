title: Finale del torneo d'inverno
date: 2026-03-07
players:
  Alessandro: 21
  Alessandra: 22
  Massimiliano Buonaventura: 118
  Maria Chiara: 19
  Maria Antonietta: 20
sides:
  north:
    - {candles: 3, merchants: [Alessandro tower 12, Alessandra plaza 4, Maria Chiara palace 10]}
    - {name: San Francesco, candles: 2, graveyards: 1, merchants: [Massimiliano Buonaventura plaza 14]}
    - {candles: 0, graveyards: 2, merchants: [Maria Antonietta plaza 3, Alessandro tower 2]}
    - {candles: 12, merchants: [Alessandra plaza 3, Maria Chiara tower 4, Alessandro palace 7, Maria Antonietta tower 5]}
  south:
    - {candles: 4, graveyards: 1, merchants: [Alessandra tower 4, Massimiliano Buonaventura tower 6, Maria Antonietta plaza 11]}
    - {candles: 1, graveyards: 1, merchants: [Alessandro plaza 1, Maria Chiara plaza 2]}
    - {candles: 2, merchants: [Massimiliano Buonaventura plaza 2, Maria Antonietta palace 9, Maria Chiara tower 8]}
    - {candles: 0, merchants: [Alessandra tower 3, Massimiliano Buonaventura palace 5]}
