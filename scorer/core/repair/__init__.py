"""Find the typos in a file, by trying small fixes. This package knows no game."""
