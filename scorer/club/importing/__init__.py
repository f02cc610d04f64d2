"""From a spreadsheet of results to games: cells, a table, its columns, its rows, and files."""
