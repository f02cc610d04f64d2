# An invented game. South is darker: Marco 16 + 3 + 4 + 1, Anna 14 + 4 + 2 + 2.
river: Arno
players:
  - {name: Anna, money: 14}
  - {name: Marco, money: 16}
districts:
  - {name: Borgo, side: north, position: 1, candles: 3}
  - {name: Duomo, side: north, position: 2, candles: 2}
  - {name: Ponte, side: north, position: 3, candles: 1}
  - {name: Porta, side: south, position: 1, candles: 2}
  - {name: Mura, side: south, position: 2, candles: 0}
  - {name: Orti, side: south, position: 3, candles: 1, graveyard: yes}
merchants:
  - {owner: Anna, type: House Tower, value: 4, district: Borgo}
  - {owner: Marco, type: Plaza, value: 3, district: Duomo}
  - {owner: Anna, type: Plaza, value: 2, district: Ponte}
  - {owner: Marco, type: House Tower, value: 5, district: Porta}
  - {owner: Marco, type: Plaza, value: 2, district: Mura}
  - {owner: Anna, type: House Tower, value: 4, district: Orti}
