# The rules of the word game; docs/reference/rules.md explains them. The board is 15 by 15 and a rack holds 7.
format: 1

rule_sets:
  # Played on the boards of boards.yaml, with the tiles in tiles/.
  standard:
    min_players: 2
    max_players: 4
    min_opening_tiles: 2    # The length of the shortest first word.
    min_bag_to_exchange: 7  # With fewer tiles in the bag, nobody may exchange.
    pass_rounds: 2          # The game ends when everyone has passed this often in a row.
    bingo_bonus: 45         # For playing all 7 tiles; added after the multipliers.
    blank_value: 0          # On the board and on a leftover rack.
    multipliers:            # What the squares d, t, D and T do.
      double_letter: 2
      triple_letter: 3
      double_word: 2
      triple_word: 3

  # Scrabble's board, tiles and scoring, for comparing with other engines.
  classic:
    min_players: 2
    max_players: 4
    min_opening_tiles: 2
    min_bag_to_exchange: 7
    pass_rounds: 2
    bingo_bonus: 50
    blank_value: 0
    multipliers:
      double_letter: 2
      triple_letter: 3
      double_word: 2
      triple_word: 3
    # The only board of this rule set. Its centre doubles the word.
    board:
      - "T..d...T...d..T"
      - ".D...t...t...D."
      - "..D...d.d...D.."
      - "d..D...d...D..d"
      - "....D.....D...."
      - ".t...t...t...t."
      - "..d...d.d...d.."
      - "T..d...D...d..T"
      - "..d...d.d...d.."
      - ".t...t...t...t."
      - "....D.....D...."
      - "d..D...d...D..d"
      - "..D...d.d...D.."
      - ".D...t...t...D."
      - "T..d...T...d..T"
    # Its own tiles. A language that is not listed here cannot be played by these rules.
    tiles:
      en:
        blanks: 2
        letters:
          A: {count: 9, value: 1}
          B: {count: 2, value: 3}
          C: {count: 2, value: 3}
          D: {count: 4, value: 2}
          E: {count: 12, value: 1}
          F: {count: 2, value: 4}
          G: {count: 3, value: 2}
          H: {count: 2, value: 4}
          I: {count: 9, value: 1}
          J: {count: 1, value: 8}
          K: {count: 1, value: 5}
          L: {count: 4, value: 1}
          M: {count: 2, value: 3}
          N: {count: 6, value: 1}
          O: {count: 8, value: 1}
          P: {count: 2, value: 3}
          Q: {count: 1, value: 10}
          R: {count: 6, value: 1}
          S: {count: 4, value: 1}
          T: {count: 6, value: 1}
          U: {count: 4, value: 1}
          V: {count: 2, value: 4}
          W: {count: 2, value: 4}
          X: {count: 1, value: 8}
          Y: {count: 2, value: 4}
          Z: {count: 1, value: 10}
      nl:
        blanks: 2
        letters:
          A: {count: 6, value: 1}
          B: {count: 2, value: 3}
          C: {count: 2, value: 5}
          D: {count: 5, value: 2}
          E: {count: 18, value: 1}
          F: {count: 2, value: 4}
          G: {count: 3, value: 3}
          H: {count: 2, value: 4}
          I: {count: 4, value: 1}
          J: {count: 2, value: 4}
          K: {count: 3, value: 3}
          L: {count: 3, value: 3}
          M: {count: 3, value: 3}
          N: {count: 10, value: 1}
          O: {count: 6, value: 1}
          P: {count: 2, value: 3}
          Q: {count: 1, value: 10}
          R: {count: 5, value: 2}
          S: {count: 5, value: 2}
          T: {count: 5, value: 2}
          U: {count: 3, value: 4}
          V: {count: 2, value: 4}
          W: {count: 2, value: 5}
          X: {count: 1, value: 8}
          Y: {count: 1, value: 8}
          Z: {count: 2, value: 4}
