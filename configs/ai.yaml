# The computer players; docs/reference/ai.md explains them. Every value is a whole number.
# Equity is in hundredths of a point.
format: 1

# The two levels that play like people; see docs/reference/ai.md.
easy:
  words: 24000        # How many words it knows, from the top of sources/ai/CODE.familiar.txt.
  short_length: 3     # Words of up to this length are short.
  short_words: 35000  # It knows a short word if that is among this many from the top.
  long_tiles: 5       # A play that lays at least this many tiles is long.
  long_percent: 80    # The chance that it spots a long play.
  bingo_percent: 20   # The chance that it spots a bingo.
  leave_percent: 50   # The share of a leave's value that counts.
  # Without a ranked list, a word of n letters gets a fixed random rank below this times (n - 1)².
  unranked_span: 6000

# The same keys as for easy.
medium:
  words: 70000
  short_length: 3
  short_words: 70000
  long_tiles: 5
  long_percent: 100
  bingo_percent: 50
  leave_percent: 90
  unranked_span: 6000

hard:
  # Once the bag is empty, the equity of each point on a leftover rack: one side loses it, and the
  # side that goes out gains it.
  leftover_weight: 200
  # What it then costs to keep any tile, and so give the others another turn.
  stuck_penalty: 1000
  # How often the leader takes an exchange that beats its best play. Below 100, so that games end.
  leader_exchange_percent: 90
  # On an empty board, hard, expert and the coach prefer a word unless waiting is better by this
  # much. It counts once more for each earlier seat, as those have all waited.
  opening_bonus: 1500

# How the expert simulates. Its time is in proportion to the work, which counts the turns that it
# imagines for one move.
planner:
  candidates: 20          # The moves that are simulated.
  work: 6000
  closing_candidates: 48  # These two apply instead with 12 tiles in the bag or fewer.
  closing_work: 27000     # Games of 3 or 4 use a quarter of it, as they search no endgames.
  endgame_work: 40000     # For a second search, if the first (under `expert`) finds a close game.
  guesses: 350            # Racks that are tested against the opponent's last play.

# How the expert searches an endgame: two players and an empty bag.
expert:
  endgame_work: 3000      # The limit for the first search.
  endgame_root_plays: 60  # The plays that it tries for this turn. Each round doubles them.
  endgame_inner_plays: 5  # The same for each later turn.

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
  games: 60000    # In the last generation, for each rule set. Each before it plays half as many.
  ridge: 150      # The prior of each term weighs as much as this many turns.
