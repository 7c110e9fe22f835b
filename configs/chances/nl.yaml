# Written by: gridmill ai calibrate --lang nl --rules standard --games 2000 --seed 0
# The keys are explained under `fallback` in review.yaml.
format: 1
players:
  2:
    - {unseen: 3, doubling: 536, turn: 853}
    - {unseen: 6, doubling: 869, turn: 1302}
    - {unseen: 7, doubling: 1133, turn: 856}
    - {unseen: 10, doubling: 1029, turn: 947}
    - {unseen: 14, doubling: 1214, turn: 1139}
    - {unseen: 21, doubling: 1471, turn: 1122}
    - {unseen: 30, doubling: 1740, turn: 1254}
    - {unseen: 42, doubling: 2131, turn: 1376}
    - {unseen: 56, doubling: 2511, turn: 1567}
    - {unseen: 72, doubling: 3083, turn: 1710}
    - {unseen: 88, doubling: 3439, turn: 1897}
    - {unseen: 104, doubling: 4904, turn: 1554}
  3:
    - {unseen: 3, doubling: 515, turn: 986}
    - {unseen: 6, doubling: 672, turn: 1694}
    - {unseen: 7, doubling: 799, turn: 2486}
    - {unseen: 10, doubling: 869, turn: 1539}
    - {unseen: 14, doubling: 1355, turn: 2561}
    - {unseen: 21, doubling: 1530, turn: 1396}
    - {unseen: 30, doubling: 1677, turn: 1797}
    - {unseen: 42, doubling: 1966, turn: 2011}
    - {unseen: 56, doubling: 2334, turn: 2096}
    - {unseen: 72, doubling: 2402, turn: 2398}
    - {unseen: 88, doubling: 2790, turn: 2478}
    - {unseen: 104, doubling: 4057, turn: 2159}
  4:
    - {unseen: 6, doubling: 461, turn: 1706}
    - {unseen: 7, doubling: 571, turn: 2128}
    - {unseen: 10, doubling: 711, turn: 2338}
    - {unseen: 14, doubling: 1104, turn: 2821}
    - {unseen: 21, doubling: 1493, turn: 2716}
    - {unseen: 30, doubling: 1786, turn: 1388}
    - {unseen: 42, doubling: 1876, turn: 2625}
    - {unseen: 56, doubling: 2023, turn: 2136}
    - {unseen: 72, doubling: 2470, turn: 2907}
    - {unseen: 88, doubling: 2604, turn: 3041}
    - {unseen: 104, doubling: 3159, turn: 2702}
