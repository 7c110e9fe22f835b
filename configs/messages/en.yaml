# What players read, in English. To add a language, copy this file to CODE.yaml and translate the
# texts, keeping each {placeholder}. A text that you leave out or leave as it is follows Gridmill's
# own, from release to release. See 'messages' in the manual's reference.
format: 1

# The plural forms, tried in order, with gettext's conditions. `other` is the rest.
# A text that counts something may give a wording for each form.
plural:
  one: "n == 1"

# Why a nonogram's cell is filled or empty.
hints:
  language_name: English  # In the preview's list of languages.

  # A step is an opening, one or more reasons, and a conclusion. {line} is the row's or the
  # column's number, and {clue} its numbers. {technique}, {block} and cells are the names below.
  step_in_row: "{technique} in row {line} (clue {clue})."
  step_in_column: "{technique} in column {line} (clue {clue})."
  fill: "So fill {cells}."
  cross: "So cross out {cells}."
  fill_and_cross: "So fill {filled_cells}, and cross out {empty_cells}."

  # The reasons.
  one_block_fits: "The block of {count} is as long as the line."
  blocks_fit:
    one: "The blocks, with one empty cell between them, take {sum} = {count} cell: the whole line."
    other: "The blocks, with one empty cell between them, take {sum} = {count} cells: the whole line."
  no_blocks: "This line has no blocks."
  finished: "All that the clue asks for is there, in {cells}."
  finished_block: "In {cells}, {block} is finished."
  owned: "Only {block} can cover {cells}."
  from_edge: "Counted from the edge, {block} covers {cells}."
  from_cross: "Counted from the cross beside it, {block} covers {cells}."
  joins: "With both its ends known, {block} covers {cells}."
  fills_space: "The only space left for {block} is just as long as the block: {cells}."
  hemmed_in: "The marks and the other blocks leave {block} one place: {cells}."
  overlap_in_row: "Pushed fully left, {block} covers {first_cells}; pushed right, {last_cells}. Both include {cells}."
  overlap_in_column: "Pushed fully up, {block} covers {first_cells}; pushed down, {last_cells}. Both include {cells}."
  reach: "However placed, {block} stays within {cells}."
  fits_only: "There is room for {block} only in {cells}."
  whole: "The block in {cells} is complete: no block longer than {size} can lie there."
  whole_longest: "The block in {cells} is complete: the clue has none longer than {size}."
  capped: "A complete block cannot grow at either end."
  unreached: "No block reaches {cells}."
  placements:
    one: "The blocks can still lie in {count} way, which settles {cells}."
    other: "The blocks can still lie in {count} ways, and all agree on {cells}."
  listed_placements:
    one: "The blocks can still lie in {count} way: on {choices}."
    other: "The blocks can still lie in {count} ways: on {choices}."
  too_long:
    one: "Filling {cell} would join {count} cell, and the longest block is {size}."
    other: "Filling {cell} would join {count} cells, and the longest block is {size}."
  too_narrow: "The space at {cells} is too short for the smallest block, of {size}."
  try_filling: "Try filling {cell}: the clue no longer fits."
  try_crossing: "Try a cross in {cell}: the clue no longer fits."
  # For a hint that would take more than 45 words.
  overlap_in_short: "However far it slides, {block} covers {cells}."
  finished_in_short: "All the blocks are there."
  # Crosses that a step needs and the player lacks. This comes before the reasons.
  borrowed_in_row:
    one: "Cross out {cells}: its column rules it out."
    other: "Cross out {cells}: their columns rule them out."
  borrowed_in_column:
    one: "Cross out {cells}: its row rules it out."
    other: "Cross out {cells}: their rows rule them out."
  borrowed_from_afar: "Cross out {cells}, as other lines together show."

  # Hints that are no step.
  wrong_fill: "The filled cell in row {row}, column {column} is wrong: it must be empty."
  wrong_cross: "The cross in row {row}, column {column} is wrong: that cell must be filled."
  wrong_by_solution: "This is known from the solution."
  broken_in_row: "The marks in row {line} no longer fit its clue, {clue}."
  broken_in_column: "The marks in column {line} no longer fit its clue, {clue}."
  dead_end_in_row: "A mark is wrong: going on from these marks, row {line} cannot meet its clue, {clue}."
  dead_end_in_column: "A mark is wrong: going on from these marks, column {line} cannot meet its clue, {clue}."
  solved: "The puzzle is solved: the filled cells match every clue."
  stuck: "No single row or column proves another cell. Going on takes trial and error."
  ambiguous: "No single row or column proves another cell, and the clues have more than one solution."
  contradiction: "The clues contradict each other: this puzzle has no solution."

  # Only on the preview's page.
  preview_broken_in_row: "The marks in row {line} no longer fit its clue."
  preview_broken_in_column: "The marks in column {line} no longer fit its clue."
  preview_aside_in_row: "Ignore the faded marks in row {line}."
  preview_aside_in_column: "Ignore the faded marks in column {line}."
  preview_borrowed: "Cross out {list}, as other lines show."
  preview_stuck: "No row or column proves another cell."

  # Names of techniques, blocks and cells, such as "cells 1, 2 and 5 to 8".
  exact_fit: Exact fit
  finished_line: Finished line
  overlap: Overlap
  out_of_reach: Out of reach
  every_placement: Every placement
  block: "the block of {size}"
  numbered_block: "the block of {size} (number {number})"
  cells: {one: "cell {list}", other: "cells {list}"}
  range: "{first} to {last}"
  list_more: "{list}, {next}"
  list_last: "{list} and {next}"
  list_or: "{list}; or {next}"

# Why a move of the word game is not allowed.
refusals:
  game_over: "the game is over"
  no_such_player: "nobody has seat {seat}"
  wrong_seat: "it is not your turn"
  wrong_seat_to_leave: "you cannot resign for another player"
  no_tiles: "place at least one tile"
  no_tiles_to_exchange: "choose at least one tile to exchange"
  off_board: "the word does not fit on the board"
  square_repeated: "two tiles cannot share a square"
  square_taken: "a tile already lies on that square"
  unknown_letter: "'{letter}' is no letter of this game"
  not_on_rack: "the rack has no {letter}"
  too_few_on_rack: "the rack has only {count} {letter}"
  no_blank: "the rack has no blank"
  too_few_blanks:
    one: "the rack has only {count} blank"
    other: "the rack has only {count} blanks"
  bag_too_small:
    one: "an exchange needs {count} tile in the bag, which holds {held}"
    other: "an exchange needs {count} tiles in the bag, which holds {held}"
  not_in_line: "the tiles must lie in one row or one column"
  gap: "the tiles must leave no gap"
  misses_centre: "the first word must cover the centre"
  opening_too_short:
    one: "the first word needs at least {count} tile"
    other: "the first word needs at least {count} tiles"
  not_connected: "the word must touch a tile"
  not_a_word: "{word} is not a word"
  not_words: "{words} and {last} are not words"

# The comments on the moves of a reviewed game. {count} is a move's score. Make clear whether a sentence
# is about the move played or about {other} or {expert}, which were not played.
coach:
  decimal_mark: "."
  play: "{text} for {count}"
  exchange: "an exchange of {text}"
  blank: "blank"
  blank_note: "(The letter before a * is a blank.)"
  genius: "Genius: all seven tiles across a triple-word square, for {count}."
  brilliant: "A brilliant move. It is worth {margin} points more than the next best, {other}."
  best: "The best move."
  best_bingo: "A bingo, and the best move."
  best_exchange: "Right to exchange: this rack had no better move."
  best_leave: "This is the best move. It scores less than {other}, but keeping {leave} makes up for that."
  good: "A good move. Slightly better was {other}."
  inaccuracy: "A little loose. Better was {other}, worth {margin} points more in the long run."
  mistake: "A mistake. Better was {other}, worth {margin} points more in the long run."
  blunder: "A costly turn. Better was {other}, worth {margin} points more in the long run."
  chance_inaccuracy: "A little loose. Better was {other}, which adds at least {lost}% to the chance to win."
  chance_mistake: "A mistake. Better was {other}, which adds at least {lost}% to the chance to win."
  chance_blunder: "A costly turn. Better was {other}, which adds at least {lost}% to the chance to win."
  gives_points:
    one: "Better was {other}, worth about {points} point more in the long run."
    other: "Better was {other}, worth about {points} points more in the long run."
  winning_line: "A win was missed here. With the opponent's replies, it goes: {line}."
  blocks:
    one: "After the better move, the next player scores about {reply} point less."
    other: "After the better move, the next player scores about {reply} points less."
  sets_up:
    one: "A turn later, the better move earns about {follow_up} point more."
    other: "A turn later, the better move earns about {follow_up} points more."
  best_block:
    one: "This move blocks well: the next player scores about {reply} point less than after {expert}."
    other: "This move blocks well: the next player scores about {reply} points less than after {expert}."
  best_set_up:
    one: "This move prepares well: a turn later, it earns about {follow_up} point more than {expert} would."
    other: "This move prepares well: a turn later, it earns about {follow_up} points more than {expert} would."
  best_ahead: "This is the best move. At first sight it is weaker than {expert}, but it does better in the turns that follow."
  as_good: "A fine move. About as good was {expert}."
  pass: "passing"
  forced: "There was no choice."
  keeps: "The better move keeps {other_leave}, which promises more than {leave}."
  keeps_instead: "The better move keeps {other_leave} for the next turn."
  sheds: "The better move gets rid of {leave}."
  goes_out: "The better move uses the last tiles and ends the game."
  was_bingo: "The better move is a bingo."
  missed_bingo: "A bingo was missed: {bingo}."
  partial: "The record tells too little to rate this move."
  partial_better: "The known tiles could score more, with {other}."
  misplaced: "Not rated, as the tiles may not be laid there."
  unknown: "Not rated, as the word list lacks {words}."
  withdrawn: "The play was taken back, and the turn lost."
  not_listed: "The word list lacks {words}."
  timeout: "Time ran out."
  abandon: "The player left the game."
  rise: "This turn is a turning point: rack and move together raise the chance to win from {before}% to {after}%."
  fall: "This turn is a turning point: rack and move together lower the chance to win from {before}% to {after}%."

# The rest of a review, on its page and in the terminal. {player} is any name, even "You", so let no
# word depend on it.
review_page:
  title: "Review: {players}"
  headline: "{ending} (word list: {language}; rules: {rules})"
  rules_standard: "standard"
  rules_classic: "classic"
  ending_play_out: "Played to the end"
  ending_pass_out: "Ended by passing"
  ending_abandoned: "Abandoned"
  ending_unfinished: "Unfinished"
  winner: "Winner: {player}."
  draw: "First place is shared."
  notation: "8G runs across from row 8, column G, and G8 runs down. Letters in (brackets) were on the board already. A blank is ? on a rack, and in a word a * follows it."
  player: "Player"
  rack_heading: "Rack"
  move: "Move"
  score: "Score"
  total: "Total"
  best_moves: "Best moves"
  points_lost: "Points lost"
  equity_lost: "Equity lost"
  missed_bingos: "Missed bingos"
  summary_note: "A bingo uses all seven tiles. Equity is a move's score plus the worth of the tiles kept. The last three columns do not look ahead."
  best_of_rated: "{best} of {count}"
  winning_lead:
    one: "Move {move} ({player}): into the lead for good, with {count} point."
    other: "Move {move} ({player}): into the lead for good, with {count} points."
  top_score:
    one: "Move {move} ({player}): the highest score of the game, {count} point."
    other: "Move {move} ({player}): the highest score of the game, {count} points."
  leftover_penalty:
    one: "{player}: {count} point off the last total, for leftover tiles."
    other: "{player}: {count} points off the last total, for leftover tiles."
  leftover_gain:
    one: "{player}: {count} point added to the last total, for the tiles that others had left."
    other: "{player}: {count} points added to the last total, for the tiles that others had left."
  problems:
    one: "The record has a wrong score or an illegal move, on line {lines}."
    other: "The record has wrong scores or illegal moves on {count} lines: {lines}"
  problems_effect: "The totals and the chances to win on this page follow the record."
  rescored: "By the rules the score is {right}, not {recorded}."
  problems_advice: "It may have been played by other rules. For the details, run “{command}” on it."
  disputed: "check line {line}"
  key_played: "Played move"
  key_better: "Better move"
  key_lying: "Earlier tiles"
  key_blank: "Blank"
  key_letter2: "Double letter"
  key_letter3: "Triple letter"
  key_word2: "Double word"
  key_word3: "Triple word"
  plot_heading: "Chance to win"
  plot_description: "Each player's chance to win, move by move"
  plot_legend: "Each dot leads to its move. The large ones are turning points."
  moves_heading: "Moves"
  words_heading: "What the words mean"
  # In place of the definition of a word on the list of slurs, or of vulgar words.
  word_offensive: "This word is offensive in one or more of its meanings."
  word_vulgar: "Some uses of this word are vulgar or can offend."
  turning_point: "turning point"
  rack: "Rack {tiles}"
  rack_unknown: "Rack unknown"
  chance: "{percent}% to win"
  played: "Played: {move}, {score}"
  taken_back: "Taken back: {move}"
  better: "Better: {move}, {score}"
  move_exchange: "exchange {tiles}"
  move_pass: "pass"
  move_timeout: "timeout"
  move_abandon: "resign"
  rating_genius: "genius"
  rating_brilliant: "brilliant"
  rating_best: "best"
  rating_good: "good"
  rating_inaccuracy: "inaccuracy"
  rating_mistake: "mistake"
  rating_blunder: "blunder"
  rating_forced: "forced"
  rating_unrated: "unrated"
  loses: "{rating}, loses {equity}"
  loses_chance: "{rating}, loses {percent}%"
  profile_added: "The profile “{player}” now holds {games} and {words}."
  profile_unchanged: "The profile “{player}” already had this game; it holds {games} and {words}."
  games:
    one: "{count} game"
    other: "{count} games"
  words:
    one: "{count} word"
    other: "{count} words"
  new_words:
    one: "New word: {words}"
    other: "New words: {words}"
  new_record: "New record, {record}: {value} {word}"
  record_game_score: "game score"
  record_winning_margin: "winning margin"
  record_move_score: "move score"
  record_word_length: "word length"
  record_bingos: "bingos"

# A printed book of nonograms. The steps explain pictures of a 5 by 5 heart.
book:
  title: "Nonograms"
  count:
    one: "{count} puzzle"
    other: "{count} puzzles"
  contents: "Contents"
  how_to: "How to solve"
  rules: "Every grid hides a picture. Each number stands for a block of that many filled cells in its row or column. The blocks keep their order, with at least one empty cell between them."
  step_whole: "Start with the largest numbers. This grid is five cells wide, so a 5 fills its whole row."
  step_overlap: "Look for cells that a block covers wherever it lies. In a column of five, a 4 always covers the middle three."
  step_finish: "Put a dot or a cross in cells that must stay empty. Go back and forth between rows and columns until the picture appears."
  puzzles: "Puzzles"
  daily: "Daily puzzles"
  practice: "Practice puzzles"
  solutions: "Solutions"
  credits: "Credits"
  credited:
    one: "Puzzle {numbers}"
    other: "Puzzles {numbers}"
  by: "By {author}"
  easy: "easy"
  medium: "medium"
  hard: "hard"
  date: "{day} {month} {year}"
  month_1: "January"
  month_2: "February"
  month_3: "March"
  month_4: "April"
  month_5: "May"
  month_6: "June"
  month_7: "July"
  month_8: "August"
  month_9: "September"
  month_10: "October"
  month_11: "November"
  month_12: "December"
