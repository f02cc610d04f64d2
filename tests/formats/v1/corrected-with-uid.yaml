date: 2026-03-06
uid: h6ab851110ea2
totals: {Ada: 3, Bea: 19}
