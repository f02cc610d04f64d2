date: 2026-01-23
totals: {Elena: 30, Bruno: 22, Mario: 28, Chiara: 30}
