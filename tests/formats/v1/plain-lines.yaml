An invented game

Florins in hand:
Anna 14
Marco 16

North 1: 3 candles, Anna in a tower worth 4
North 2: 2 candles, Marco plaza 3
North 3: 1 candle, Anna 2 plaza
South 1: 2 candles, Marco tower 5 and plaza 2
South 2: no candles
South 3: 1 candle, 1 cemetery, Anna's merchant in a tower worth 4
