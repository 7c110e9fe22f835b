format: 1

# Every random board and every new puzzle follows from this number.
seed: 1
