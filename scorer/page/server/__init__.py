"""`scorer serve`: listening, the guard and the routes. HTTP, and nothing else."""
