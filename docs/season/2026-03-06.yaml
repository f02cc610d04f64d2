date: 2026-03-06
totals: {Chiara: 27, Niccolò: 24, Dario: 19, Anna R.: 27}
