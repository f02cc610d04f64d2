# An invented club.
club: Circolo del ponte
members:
  Anna Rossi: [Anna, Anna R.]
  Maria:
  Mario:
