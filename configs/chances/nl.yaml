# Written by: gridmill ai calibrate --lang nl --rules standard --games 12000 --seed 0
# The keys are explained under `fallback` in review.yaml.
format: 1
players:
  2:
    - {unseen: 3, doubling: 579, turn: 864}
    - {unseen: 6, doubling: 821, turn: 1367}
    - {unseen: 7, doubling: 1177, turn: 1162}
    - {unseen: 10, doubling: 1123, turn: 945}
    - {unseen: 14, doubling: 1297, turn: 1077}
    - {unseen: 21, doubling: 1485, turn: 1145}
    - {unseen: 30, doubling: 1790, turn: 1228}
    - {unseen: 42, doubling: 2177, turn: 1431}
    - {unseen: 56, doubling: 2609, turn: 1537}
    - {unseen: 72, doubling: 3128, turn: 1645}
    - {unseen: 88, doubling: 3547, turn: 1898}
    - {unseen: 104, doubling: 5371, turn: 1661}
  3:
    - {unseen: 3, doubling: 481, turn: 1227}
    - {unseen: 6, doubling: 604, turn: 1666}
    - {unseen: 7, doubling: 690, turn: 1720}
    - {unseen: 10, doubling: 939, turn: 1708}
    - {unseen: 14, doubling: 1273, turn: 2144}
    - {unseen: 21, doubling: 1416, turn: 1530}
    - {unseen: 30, doubling: 1606, turn: 1702}
    - {unseen: 42, doubling: 1812, turn: 1890}
    - {unseen: 56, doubling: 2083, turn: 2094}
    - {unseen: 72, doubling: 2331, turn: 2326}
    - {unseen: 88, doubling: 2756, turn: 2523}
    - {unseen: 104, doubling: 3896, turn: 2286}
  4:
    - {unseen: 6, doubling: 467, turn: 1846}
    - {unseen: 7, doubling: 603, turn: 2090}
    - {unseen: 10, doubling: 669, turn: 2280}
    - {unseen: 14, doubling: 980, turn: 2245}
    - {unseen: 21, doubling: 1392, turn: 2565}
    - {unseen: 30, doubling: 1692, turn: 1837}
    - {unseen: 42, doubling: 1850, turn: 2325}
    - {unseen: 56, doubling: 2030, turn: 2307}
    - {unseen: 72, doubling: 2399, turn: 2690}
    - {unseen: 88, doubling: 2629, turn: 3045}
    - {unseen: 104, doubling: 3160, turn: 2783}
