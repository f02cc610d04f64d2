"""`scorer serve`. `play`, `taps` and `screens` are pure, and know nothing of the server."""
