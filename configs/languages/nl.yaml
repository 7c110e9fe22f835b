format: 1

name: Dutch
# The tiles in order. For tiles of several letters, write a list: [A, B, C, CH, D].
alphabet: ABCDEFGHIJKLMNOPQRSTUVWXYZ
# The word list, in sources/. For another list, change this line and run 'gridmill sources update'.
source: OpenTaal.txt

# What words mean: a file in sources/ with a word, a tab and a definition on each line.
definitions: definitions-nl.tsv

# An entry that still holds anything outside the alphabet after these rules is dropped.
ingest:
  # What follows the word on a line. plain: nothing, and a phrase is dropped. space, tab, comma,
  # semicolon or pipe: that, then a definition or count.
  # auto detects it, or stops with an error if in doubt.
  layout: auto
  # The column with the words, from 1, and the lines of title and header. null detects them.
  column: null
  skip_lines: null
  # keep: letter case means nothing. drop: a capital marks a name, unless the list is in capitals.
  # nouns: as in German, one capital is fine (Haus), and a second marks an abbreviation (BMW).
  capitals: drop
  # café becomes CAFE.
  fold_accents: true
  # Characters that stand for other tiles.
  replace: {ĳ: IJ}
  # Words of other lengths, in tiles, are dropped.
  min_length: 2
  max_length: 15

# How words are usually inflected, for the AI's lists and for WORD+ in a deny list. Y/IES puts IES
# in place of Y, and a dot is any one letter: ./..ING doubles the last.
endings: [S, E, EN, T, TE, TEN, DE, DEN, D, END, ENDE, JE, JES, TJE, TJES, ETJE, ETJES, ./..E, ./..EN,
  ./..END, ./..ENDE, ./..ETJE, ./..ETJES, AA./A.EN, EE./E.EN, OO./O.EN, UU./U.EN, F/VEN, S/ZEN]

# Read only by 'gridmill tiles fit', which writes configs/tiles/.
tile_fit:
  # The bag, with the blanks, gets the size in this range that suits the letter frequencies best.
  total_range: [98, 110]
  blanks: 2
  # What the rarest letter is worth. Common letters are worth 1.
  max_value: 10
  # A letter so rare that it would get less than this percentage of one tile is valued as the rarest.
  rarest_percent_of_tile: 20
  # The weight of each word length in the letter frequencies. Most turns make a short word, and
  # a whole rack makes 7 or 8 letters; the long words that fill a list are hardly ever played.
  length_weights: {2: 8, 3: 18, 4: 22, 5: 18, 6: 11, 7: 11, 8: 10, 9: 2}
