title: A lesson for Ugo
counts: no
date: 2026-02-20
totals: {Ugo: 19, Elena: 25}
