date: 2026-02-06
totals: {Dario: 25, Niccolo: 22, Mario: 22, Elena: 20}
