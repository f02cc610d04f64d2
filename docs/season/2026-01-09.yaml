date: 2026-01-09
totals: {Elena: 27, Anna: 24, Maria: 19}
