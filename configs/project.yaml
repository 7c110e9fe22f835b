format: 1

# Every random board follows from this number. New puzzles follow from it and from secret.yaml.
seed: 1
