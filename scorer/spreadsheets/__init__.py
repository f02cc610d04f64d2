"""From a spreadsheet to results: its cells, a table, a role for each column, rows, and games.

What has one reading is read. Anything else that could change a result is a `Question`.
"""
