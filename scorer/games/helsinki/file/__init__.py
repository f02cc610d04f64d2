"""A Helsinki file: its keys, reading it and writing it."""
