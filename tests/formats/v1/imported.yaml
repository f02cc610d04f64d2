title: Cup
date: 2026-06-16 21:00
notes: wet
counts: no
totals: {Anna: 28, Bruno: 28}
tie_won_by: Bruno
