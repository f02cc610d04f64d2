"""From a spreadsheet of results to game files: cells, then columns, then results, then files."""
