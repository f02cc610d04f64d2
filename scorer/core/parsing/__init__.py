"""From bytes to located values. This package knows YAML, and no game."""
