date: 2026-02-13
totals: {Anna Rossi: 27, Dario: 24}
