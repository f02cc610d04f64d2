"""What a club makes of many games."""
