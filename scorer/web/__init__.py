"""`scorer serve`. Only `server`, `routes` and `guard` know of HTTP; the screens are pure."""
