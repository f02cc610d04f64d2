date: 2026-01-30
totals: {Chiara: 23, Bruno: 21, Dario: 28}
