# An invented game. South is darker: Marco 16 + 3 + 4 + 1, Anna 14 + 4 + 2 + 2.
city:
  north: [Borgo, Duomo, Ponte]
  south: [Porta, Mura, Orti]
candles: {Borgo: 3, Duomo: 2, Ponte: 1, Porta: 2, Mura: 0, Orti: 1}
graveyards: [Orti]
players:
  Anna:
    florins: 14
    merchants:
      - {district: Borgo, building: tower, worth: 4}
      - {district: Ponte, building: plaza, worth: 2}
      - {district: Orti, building: tower, worth: 4}
  Marco:
    florins: 16
    merchants:
      - {district: Duomo, building: plaza, worth: 3}
      - {district: Porta, building: tower, worth: 5}
      - {district: Mura, building: plaza, worth: 2}
