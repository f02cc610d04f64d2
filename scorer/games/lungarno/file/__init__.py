"""A Lungarno file: its keys, reading it and writing it."""
