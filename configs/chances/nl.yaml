# Written by: gridmill ai calibrate --lang nl --rules standard --games 2000 --seed 0
# The keys are explained under `fallback` in review.yaml.
format: 1
players:
  2:
    - {unseen: 3, doubling: 586, turn: 772}
    - {unseen: 6, doubling: 793, turn: 1290}
    - {unseen: 7, doubling: 1101, turn: 1470}
    - {unseen: 10, doubling: 1056, turn: 924}
    - {unseen: 14, doubling: 1229, turn: 1220}
    - {unseen: 21, doubling: 1483, turn: 1230}
    - {unseen: 30, doubling: 1673, turn: 1251}
    - {unseen: 42, doubling: 1990, turn: 1571}
    - {unseen: 56, doubling: 2300, turn: 1562}
    - {unseen: 72, doubling: 2635, turn: 1697}
    - {unseen: 88, doubling: 2936, turn: 1985}
    - {unseen: 104, doubling: 4531, turn: 1648}
  3:
    - {unseen: 3, doubling: 340, turn: 825}
    - {unseen: 6, doubling: 591, turn: 1472}
    - {unseen: 7, doubling: 739, turn: 2033}
    - {unseen: 10, doubling: 757, turn: 1466}
    - {unseen: 14, doubling: 1258, turn: 2535}
    - {unseen: 21, doubling: 1337, turn: 1418}
    - {unseen: 30, doubling: 1496, turn: 1863}
    - {unseen: 42, doubling: 1821, turn: 2068}
    - {unseen: 56, doubling: 2020, turn: 2354}
    - {unseen: 72, doubling: 2344, turn: 2249}
    - {unseen: 88, doubling: 2699, turn: 2757}
    - {unseen: 104, doubling: 4153, turn: 2447}
  4:
    - {unseen: 6, doubling: 466, turn: 2160}
    - {unseen: 7, doubling: 467, turn: 2172}
    - {unseen: 10, doubling: 670, turn: 1856}
    - {unseen: 14, doubling: 899, turn: 2004}
    - {unseen: 21, doubling: 1243, turn: 2509}
    - {unseen: 30, doubling: 1447, turn: 1968}
    - {unseen: 42, doubling: 1562, turn: 2318}
    - {unseen: 56, doubling: 1770, turn: 2340}
    - {unseen: 72, doubling: 2192, turn: 3034}
    - {unseen: 88, doubling: 2431, turn: 3329}
    - {unseen: 104, doubling: 3088, turn: 2835}
