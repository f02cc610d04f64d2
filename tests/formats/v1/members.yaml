members:
  Anna Rossi: [Anna]
  Bruno:
