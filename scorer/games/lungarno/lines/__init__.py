"""Lines in words, such as `2 candles, Anna tower 4`, for files and the prompt alike."""
