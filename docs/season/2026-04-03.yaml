date: 2026-04-03
totals: {Dario: 25, Chiara: 29, Anna: 26, Maria: 25}
