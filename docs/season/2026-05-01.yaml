date: 2026-05-01
totals: {Dario: 23, Mario: 28, Elena: 26, Bruno: 31}
