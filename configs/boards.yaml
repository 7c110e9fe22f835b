format: 1

# Random boards in the bundle, after the fixed one. No two are the same.
count: 1000

# both_diagonals, one_diagonal (top left to bottom right) or all_eight (every mirror and turn).
symmetry: both_diagonals

# Keep bonuses off the four squares that share an edge with the centre.
clear_beside_centre: false

# Squares of each kind, 112 at most in all. Each number must be even under both_diagonals, and a
# multiple of 4 under all_eight.
bonuses:
  triple_word: 8     # T
  double_word: 16    # D
  triple_letter: 12  # t
  double_letter: 24  # d

# How far bonuses may stack, with a double square taken as 2 and a triple one as 3. Leave a key out
# to lift its limit.
limits:
  opening: 2     # The first word of a game counts at most this many times.
  word: 9        # The same for any word of up to 8 squares,
  short_word: 6  # and for one of up to 7.
  tile: 12       # The same for one tile, letter bonus times word bonuses, in a word of up to 7.
  # These two make it pay to open. Without them, the best first move is often to pass.
  min_opening_tile: 6  # Some tile of a first word of 5 squares can count at least this many times.
  clear_flanks: 3      # No bonus lies beside the middle row or column, this far from the centre.

# The fixed board, which must obey the rules above. 'gridmill board generate' offers others.
fixed:
  - "T....d.D.d....T"
  - ".t.D..d.d..D.t."
  - "..T.d.....d.T.."
  - ".D.....D.....D."
  - "..d.t.....t.d.."
  - "d......t......d"
  - ".d...........d."
  - "D..D.t...t.D..D"
  - ".d...........d."
  - "d......t......d"
  - "..d.t.....t.d.."
  - ".D.....D.....D."
  - "..T.d.....d.T.."
  - ".t.D..d.d..D.t."
  - "T....d.D.d....T"
