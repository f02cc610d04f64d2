# An invented club, with an invented season in the files beside this one.
club: Circolo del ponte
members:
  Anna Rossi: [Anna, Anna R.]  # her other spellings
  Bruno:
  Chiara:
  Dario:
  Elena:
  Maria:
  Mario:
  Niccolò: [Niccolo]
