date: 2026-06-16
location: Bar Sport
totals: {Anna: 20+9, Bruno: 28}
