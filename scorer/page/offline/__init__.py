"""`scorer site`: the page as static files, with Python running in the browser."""
