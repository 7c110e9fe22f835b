# Written by: gridmill ai calibrate --lang en --rules standard --games 2000 --seed 0
# The keys are explained under `fallback` in review.yaml.
format: 1
players:
  2:
    - {unseen: 3, doubling: 493, turn: 1057}
    - {unseen: 6, doubling: 876, turn: 1850}
    - {unseen: 7, doubling: 1090, turn: 2099}
    - {unseen: 10, doubling: 1103, turn: 938}
    - {unseen: 14, doubling: 1217, turn: 1543}
    - {unseen: 21, doubling: 1424, turn: 1446}
    - {unseen: 30, doubling: 1647, turn: 1685}
    - {unseen: 42, doubling: 1991, turn: 1783}
    - {unseen: 56, doubling: 2490, turn: 1867}
    - {unseen: 72, doubling: 2751, turn: 2103}
    - {unseen: 88, doubling: 3465, turn: 2402}
    - {unseen: 104, doubling: 6940, turn: 1538}
  3:
    - {unseen: 3, doubling: 327, turn: 1285}
    - {unseen: 6, doubling: 545, turn: 1912}
    - {unseen: 7, doubling: 544, turn: 1997}
    - {unseen: 10, doubling: 950, turn: 2286}
    - {unseen: 14, doubling: 1453, turn: 2216}
    - {unseen: 21, doubling: 1554, turn: 2298}
    - {unseen: 30, doubling: 1730, turn: 1816}
    - {unseen: 42, doubling: 2037, turn: 2667}
    - {unseen: 56, doubling: 2214, turn: 2571}
    - {unseen: 72, doubling: 2392, turn: 2913}
    - {unseen: 88, doubling: 3026, turn: 3530}
    - {unseen: 104, doubling: 7364, turn: 2955}
  4:
    - {unseen: 6, doubling: 428, turn: 2056}
    - {unseen: 7, doubling: 527, turn: 2653}
    - {unseen: 10, doubling: 726, turn: 2730}
    - {unseen: 14, doubling: 992, turn: 2818}
    - {unseen: 21, doubling: 1463, turn: 3336}
    - {unseen: 30, doubling: 1654, turn: 2567}
    - {unseen: 42, doubling: 1793, turn: 2896}
    - {unseen: 56, doubling: 2010, turn: 2871}
    - {unseen: 72, doubling: 2236, turn: 3246}
    - {unseen: 88, doubling: 2485, turn: 4061}
    - {unseen: 104, doubling: 3818, turn: 3634}
