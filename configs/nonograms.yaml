format: 1

# Each style's share of the puzzles, as a weight. At each size only the styles that fit count.
# docs/reference/picture-styles.md shows them.
styles:
  # Mirrored, so a solver can copy one half.
  emblem: 22
  creature: 18
  rosette: 12
  kilim: 8
  quilt: 10
  # Without a mirror.
  weave: 6
  beast: 22
  path: 13
  skyline: 13
  tiling: 8

# Plain blobs, drawn at sizes that no style above fits, or at all sizes if styles is left out.
# The practice puzzles that need every_placement are blobs too, since the styles seldom need it.
# A day for which no style yields a suitable puzzle also gets a blob.
# All settings but the symmetry are percentages.
pattern:
  # The share of cells that are filled. Sparse pictures get stuck more often.
  min_fill: 45
  max_fill: 64
  # How much a cell follows its neighbours: 0 gives random noise, 100 gives large blobs.
  clumping: 45
  # The largest share of cells that may be specks: a lone filled cell, or a hole of one cell.
  max_specks: 4
  # The largest share of rows and columns that may be wholly filled or wholly empty.
  max_plain_lines: 20
  # The largest share of the rows, and of the columns, that their own clue settles completely.
  # At 100, a puzzle may need no more than copying out its clues.
  max_given_lines: 50
  # How often each symmetry is drawn, as weights from 0 to 100. Small grids have few symmetric
  # pictures, so keep some weight on none.
  symmetry:
    none: 45
    left_right: 25
    top_bottom: 5
    both_mirrors: 5
    half_turn: 20

search:
  # When the line solver gets stuck, one open cell is flipped, with its mirror images. After this
  # many flips, the pattern is discarded. Styles that a flip would spoil are not repaired.
  repairs: 8
  # Give up when candidates with this many cells in all have brought no new puzzle. Counting
  # cells keeps the wait about as long for large grids as for small ones.
  patience_cells: 3000000

# Difficulty tells how narrow the way through a puzzle is, for its size. Effort tells how long it
# takes. docs/reference/nonogram-grading.md has the rules.
grading:
  # A sweep settles all that it can in every row, or in every column. These are the fewest sweeps
  # of a medium 10x10, and of a hard one. All four numbers grow in proportion to width + height.
  medium_sweeps: 9
  hard_sweeps: 12
  # So many of a hard puzzle's sweeps are narrow: they settle at most narrow_sweep_cells.
  hard_narrow_sweeps: 3
  narrow_sweep_cells: 3
  # Effort comes from solving in rounds, each with the simplest technique that helps anywhere.
  # This is the work of a round with each technique.
  exact_fit: 1
  finished_line: 2
  overlap: 3
  out_of_reach: 15
  every_placement: 30
  # The work that every round adds: looking over the rows and columns anew. Every 12 cells of
  # the grid add the same again, for marking them.
  per_switch: 4
  # A round is a bottleneck if fewer cells can be proved than narrow_cells for every ten lines of
  # the grid. On a 10x10, every ten cells that the bottlenecks lack add per_cell_short.
  narrow_cells: 8
  per_cell_short: 5
  # The end of a solve, with at most this percentage of the cells open, is no bottleneck.
  endgame_percent: 25

# The time that CP-SAT gets for one puzzle. Running out fails the build.
proof_seconds: 60
