# An invented game, as an old Notepad saved it.
date: 2026-06-16
totals: {Niccolò: 29, Jürgen: 28}
