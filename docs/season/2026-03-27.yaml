date: 2026-03-27
totals: {Dario: 21, Anna Rossi: 33, Mario: 27, Maria: 27}
