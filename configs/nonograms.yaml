format: 1

# Each style's share of the puzzles, as a weight. At each size only the styles that fit count.
# docs/reference/picture-styles.md shows them.
styles:
  # Mirrored left to right, so a solver can copy one half.
  arch: 8
  kilim: 6
  mosaic: 8
  rosette: 4
  # Mirrored over a diagonal, if square.
  agate: 9
  facet: 6
  fan: 10
  knot: 8
  quilt: 10
  # Without a mirror.
  spiral: 6
  tiling: 4
  wave: 10
  weave: 6

search:
  # Give up on a style when pictures with this many cells in all have brought no new puzzle.
  # Counting cells keeps the wait about as long for large grids as for small ones.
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
