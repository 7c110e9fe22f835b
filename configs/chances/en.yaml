# Written by: gridmill ai calibrate --lang en --rules standard --games 2000 --seed 0
# The keys are explained under `fallback` in review.yaml.
format: 1
players:
  2:
    - {unseen: 3, doubling: 563, turn: 1211}
    - {unseen: 6, doubling: 855, turn: 1864}
    - {unseen: 7, doubling: 1411, turn: 1452}
    - {unseen: 10, doubling: 1245, turn: 1166}
    - {unseen: 14, doubling: 1398, turn: 1344}
    - {unseen: 21, doubling: 1646, turn: 1448}
    - {unseen: 30, doubling: 1965, turn: 1499}
    - {unseen: 42, doubling: 2291, turn: 1757}
    - {unseen: 56, doubling: 2661, turn: 1865}
    - {unseen: 72, doubling: 3004, turn: 2091}
    - {unseen: 88, doubling: 3577, turn: 2339}
    - {unseen: 104, doubling: 7468, turn: 1512}
  3:
    - {unseen: 3, doubling: 546, turn: 1682}
    - {unseen: 6, doubling: 517, turn: 1987}
    - {unseen: 7, doubling: 1012, turn: 2340}
    - {unseen: 10, doubling: 933, turn: 2243}
    - {unseen: 14, doubling: 1376, turn: 2498}
    - {unseen: 21, doubling: 1397, turn: 2074}
    - {unseen: 30, doubling: 1673, turn: 2199}
    - {unseen: 42, doubling: 1934, turn: 2348}
    - {unseen: 56, doubling: 2043, turn: 2413}
    - {unseen: 72, doubling: 2428, turn: 2799}
    - {unseen: 88, doubling: 3090, turn: 3462}
    - {unseen: 104, doubling: 4283, turn: 2452}
  4:
    - {unseen: 6, doubling: 668, turn: 2149}
    - {unseen: 7, doubling: 529, turn: 2164}
    - {unseen: 10, doubling: 757, turn: 2699}
    - {unseen: 14, doubling: 1237, turn: 3642}
    - {unseen: 21, doubling: 1669, turn: 3511}
    - {unseen: 30, doubling: 1979, turn: 2279}
    - {unseen: 42, doubling: 2064, turn: 2478}
    - {unseen: 56, doubling: 2300, turn: 3028}
    - {unseen: 72, doubling: 2649, turn: 3320}
    - {unseen: 88, doubling: 2838, turn: 3905}
    - {unseen: 104, doubling: 4833, turn: 2990}
