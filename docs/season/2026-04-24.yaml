date: 2026-04-24
totals: {Mario: 25, Maria: 20}
