date: 2026-02-27
totals: {Mario: 23, Maria: 19, Elena: 24, Chiara: 23}
