date: 2026-01-16
totals: {Elena: 24, Mario: 19, Anna R.: 26, Bruno: 31}
