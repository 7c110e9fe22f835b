# Written by: gridmill ai calibrate --lang en --rules standard --games 12000 --seed 0
# The keys are explained under `fallback` in review.yaml.
format: 1
players:
  2:
    - {unseen: 3, doubling: 566, turn: 1219}
    - {unseen: 6, doubling: 940, turn: 1863}
    - {unseen: 7, doubling: 1442, turn: 1531}
    - {unseen: 10, doubling: 1367, turn: 1045}
    - {unseen: 14, doubling: 1510, turn: 1423}
    - {unseen: 21, doubling: 1715, turn: 1445}
    - {unseen: 30, doubling: 2030, turn: 1575}
    - {unseen: 42, doubling: 2346, turn: 1723}
    - {unseen: 56, doubling: 2785, turn: 1873}
    - {unseen: 72, doubling: 3263, turn: 2043}
    - {unseen: 88, doubling: 4001, turn: 2369}
    - {unseen: 104, doubling: 8116, turn: 1623}
  3:
    - {unseen: 3, doubling: 414, turn: 1574}
    - {unseen: 6, doubling: 579, turn: 2149}
    - {unseen: 7, doubling: 840, turn: 2081}
    - {unseen: 10, doubling: 1031, turn: 2368}
    - {unseen: 14, doubling: 1480, turn: 2932}
    - {unseen: 21, doubling: 1622, turn: 1825}
    - {unseen: 30, doubling: 1788, turn: 2181}
    - {unseen: 42, doubling: 2059, turn: 2390}
    - {unseen: 56, doubling: 2268, turn: 2446}
    - {unseen: 72, doubling: 2653, turn: 2853}
    - {unseen: 88, doubling: 3097, turn: 3258}
    - {unseen: 104, doubling: 4533, turn: 2489}
  4:
    - {unseen: 6, doubling: 558, turn: 2154}
    - {unseen: 7, doubling: 590, turn: 2566}
    - {unseen: 10, doubling: 767, turn: 2837}
    - {unseen: 14, doubling: 1170, turn: 3454}
    - {unseen: 21, doubling: 1703, turn: 3312}
    - {unseen: 30, doubling: 1998, turn: 2339}
    - {unseen: 42, doubling: 2100, turn: 2641}
    - {unseen: 56, doubling: 2351, turn: 2998}
    - {unseen: 72, doubling: 2569, turn: 3095}
    - {unseen: 88, doubling: 2978, turn: 3838}
    - {unseen: 104, doubling: 4468, turn: 3262}
