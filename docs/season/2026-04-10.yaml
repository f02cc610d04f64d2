date: 2026-04-10
totals: {Anna: 33, Bruno: 24, Dario: 22, Maria: 19}
