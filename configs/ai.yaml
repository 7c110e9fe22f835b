# The computer players; docs/ai.md explains them. Every value is a whole number.
# Equity is in hundredths of a point.
format: 1

hard:
  # Once the bag is empty, the equity of each point on a leftover rack: one side loses it, and the
  # side that goes out gains it.
  leftover_weight: 200
  # What it then costs to keep any tile, and so give the others another turn.
  stuck_penalty: 1000
  # How often the leader takes an exchange that beats its best play. Below 100, so that games end.
  leader_exchange_percent: 90

# The leave values of a language that has had no training, in equity. Training starts from them.
prior:
  blank: 2400         # For the first blank.
  further_blank: 1500
  per_tile_point: 50  # The cost of each point, above 1, that a letter is worth.
  duplicate: 200      # The cost of each further copy of a letter,
  rare_duplicate: 900 # plus this, divided by the letter's count in the bag.
  vowel_percent: 40   # The best share of vowels.
  imbalance: 250      # The cost of one vowel too many or too few. It grows as the square.

# Read only by 'gridmill ai train', which writes sources/leaves/.
training:
  generations: 4  # Each plays with the values of the one before.
  games: 24000    # In the last generation. Each earlier one plays half as many as the next.
  ridge: 60       # The prior of each term weighs as much as this many turns.
