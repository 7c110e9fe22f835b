# Written by: gridmill ai calibrate --lang nl --rules standard --games 8000 --seed 0
# The keys are explained under `fallback` in review.yaml.
format: 1
players:
  2:
    - {unseen: 3, doubling: 584, turn: 756}
    - {unseen: 6, doubling: 781, turn: 1360}
    - {unseen: 7, doubling: 984, turn: 1411}
    - {unseen: 10, doubling: 1000, turn: 1002}
    - {unseen: 14, doubling: 1181, turn: 1199}
    - {unseen: 21, doubling: 1339, turn: 1165}
    - {unseen: 30, doubling: 1616, turn: 1349}
    - {unseen: 42, doubling: 1888, turn: 1507}
    - {unseen: 56, doubling: 2211, turn: 1605}
    - {unseen: 72, doubling: 2595, turn: 1719}
    - {unseen: 88, doubling: 3062, turn: 1953}
    - {unseen: 104, doubling: 4766, turn: 1658}
  3:
    - {unseen: 3, doubling: 490, turn: 959}
    - {unseen: 6, doubling: 612, turn: 1538}
    - {unseen: 7, doubling: 728, turn: 1674}
    - {unseen: 10, doubling: 865, turn: 1560}
    - {unseen: 14, doubling: 1118, turn: 2290}
    - {unseen: 21, doubling: 1283, turn: 1485}
    - {unseen: 30, doubling: 1405, turn: 1914}
    - {unseen: 42, doubling: 1679, turn: 1970}
    - {unseen: 56, doubling: 1913, turn: 2175}
    - {unseen: 72, doubling: 2277, turn: 2396}
    - {unseen: 88, doubling: 2578, turn: 2783}
    - {unseen: 104, doubling: 3641, turn: 2357}
  4:
    - {unseen: 6, doubling: 403, turn: 1704}
    - {unseen: 7, doubling: 554, turn: 2060}
    - {unseen: 10, doubling: 664, turn: 1969}
    - {unseen: 14, doubling: 855, turn: 1956}
    - {unseen: 21, doubling: 1248, turn: 2494}
    - {unseen: 30, doubling: 1466, turn: 1996}
    - {unseen: 42, doubling: 1616, turn: 2499}
    - {unseen: 56, doubling: 1827, turn: 2303}
    - {unseen: 72, doubling: 2101, turn: 2741}
    - {unseen: 88, doubling: 2429, turn: 3239}
    - {unseen: 104, doubling: 3255, turn: 2970}
