# How `gridmill game review` rates a game; docs/reference/review.md explains the terms.
format: 1

# The least chance to win, in percentage points, that a move must lose for each rating. A move that
# loses less than an inaccuracy is good.
chance_lost:
  inaccuracy: 2
  mistake: 5
  blunder: 12

brilliance:
  genius_above: 100     # The best move is genius if it is a triple-word bingo scoring above this.
  brilliant_score: 40   # The best move is brilliant if it scores at least this,
  brilliant_margin: 10  # and has this much more equity than any other.
  inaccuracy: 5         # In a quick review, the least equity lost, in points, for each rating.
  mistake: 12
  blunder: 30

turning_points:
  swing: 15  # A turning point moves its player's chance to win by this many percentage points.
  most: 3    # Only the largest swings are marked.

# `gridmill ai calibrate` fits the win chances separately for each band: a range of numbers of unseen
# tiles. These are the bands' upper ends.
# With 2, 3 and 4 players, the bag is empty at 7, 14 and 21.
bands: [3, 6, 7, 10, 14, 21, 30, 42, 56, 72, 88, 104]

# The win chances of a language that has no file in chances/, by the number of players; the bands
# for 2 serve any number that is not listed. With at most `unseen` tiles in the bag and on the other
# racks, a lead of `doubling` doubles the odds, and being on turn is worth `turn`. Both are in
# hundredths of a point. The last band serves larger numbers too. These values are a rounded blend
# of the English and the Dutch fit.
fallback:
  players:
    2:
      - {unseen: 7, doubling: 800, turn: 1300}
      - {unseen: 21, doubling: 1500, turn: 1200}
      - {unseen: 56, doubling: 2300, turn: 1600}
      - {unseen: 88, doubling: 3500, turn: 2000}
      - {unseen: 104, doubling: 6700, turn: 1600}
    3:
      - {unseen: 7, doubling: 600, turn: 1700}
      - {unseen: 21, doubling: 1400, turn: 2000}
      - {unseen: 56, doubling: 2000, turn: 2100}
      - {unseen: 88, doubling: 2700, turn: 2700}
      - {unseen: 104, doubling: 4200, turn: 2400}
    4:
      - {unseen: 10, doubling: 600, turn: 2200}
      - {unseen: 21, doubling: 1400, turn: 2900}
      - {unseen: 56, doubling: 2000, turn: 2400}
      - {unseen: 88, doubling: 2600, turn: 3200}
      - {unseen: 104, doubling: 3800, turn: 3000}
