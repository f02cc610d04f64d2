"""Plain records that stand between a game and the rest."""
