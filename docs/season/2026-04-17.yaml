date: 2026-04-17
totals: {Elena: 26, Bruno: 23, Niccolo: 20, Mario: 27}
