date: 2026-05-08
totals: {Maria: 29, Dario: 19, Mario: 27, Anna: 27}
