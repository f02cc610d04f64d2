"""Drafts, the edits that every game has, and the changes between two drafts. It knows no game."""
