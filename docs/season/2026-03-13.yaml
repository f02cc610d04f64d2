date: 2026-03-13
totals: {Chiara: 26, Mario: 25, Maria: 21, Dario: 25}
