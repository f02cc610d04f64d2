"""Find the slips of the finger in a file, by trying small mends. This package knows no game."""
