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
