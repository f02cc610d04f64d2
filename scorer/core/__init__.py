"""What every game needs, and none of their rules: parsing, records, typos and languages."""
