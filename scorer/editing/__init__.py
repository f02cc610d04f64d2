"""Entering and correcting a game: drafts, edits and undo, with a folder for each game."""
