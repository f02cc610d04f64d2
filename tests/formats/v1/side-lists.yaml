# An invented game. South is darker: Marco 16 + 3 + 4 + 1, Anna 14 + 4 + 2 + 2.
players: Anna - 14, Marco - 16
sides: [north, south]
candles: {north: [3, 2, 1], south: [2, 0, 1]}
graveyards: [south 3]
merchants:
  - Anna tower 4 in north 1
  - Marco plaza 3 in north 2
  - [Anna, north, 3, plaza, 2]
  - {player: Marco, side: south, district: 1, tower: 5}
  - Marco, S2, plaza, 2
  - Anna tower 4 in south 3
