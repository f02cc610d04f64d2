"""Finding, locking and saving files. This package raises errors, and knows no terminal."""
