"""The page, with no server and no disk of its own: `Session.handle` gives a screen for a tap."""
