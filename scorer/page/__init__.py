"""The page for phones: its `screens`, behind a `server` or `offline` in the browser."""
