"""From a spreadsheet of results to game files: cells, columns, rows, results, and a plan."""
