# An invented game of which only the totals are known.
date: 2026-06-16
counts: no
totals: {Anna: 29, Bruno: 28}
