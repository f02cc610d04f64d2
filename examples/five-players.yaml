# An invented game for five, with all 25 candles, and with sides and districts named.
title: La notte di San Ranieri
date: 2026-05-15
players:
  Anna: 18
  Bruno: 15
  Maria Vittoria: 17
  Niccolò: 21
  Elena: 16
sides:
  Tramontana:
    Santa Maria dei Cavalieri: 4 candles, Anna tower 5, Niccolò plaza 2
    San Francesco de' Ferri: 3 candles, Maria Vittoria tower 6
    Lungarno Mediceo: 5 candles, 1 graveyard, Bruno plaza 4, Elena tower 3
    Borgo Stretto: 1 candle, Elena palace 5
  Mezzogiorno:
    San Paolo a Ripa d'Arno: 4 candles, Maria Vittoria plaza 5, Bruno tower 4
    Santa Maria della Spina: 2 candles, 2 graveyards, Niccolò tower 2
    San Martino in Kinzica: 3 candles, Anna plaza 3, Elena plaza 2
    Sant'Antonio: 3 candles, Bruno palace 4, Niccolò tower 3
expect:
  darker_side: Mezzogiorno  # 12 candles against 13
  totals:
    Anna: 25  # 18 + 5 + 2
    Bruno: 25  # 15 + 3 + 3 + 4
    Maria Vittoria: 27  # 17 + 6 + 4
    Niccolò: 25  # 21 + 2 + 0 + 2
    Elena: 24  # 16 + 2 + 5 + 1
  winners: [Maria Vittoria]
