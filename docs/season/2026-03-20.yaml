date: 2026-03-20
totals: {Chiara: 29, Niccolò: 25, Elena: 24, Anna Rossi: 24, Mario: 21}
