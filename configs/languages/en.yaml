format: 1

name: English
# The tiles in order. For tiles of several letters, write a list: [A, B, C, CH, D].
alphabet: ABCDEFGHIJKLMNOPQRSTUVWXYZ
# The word list, in sources/. For another list, change this line and run 'gridmill sources update'.
source: SOWPODS.txt
# Further lists, each with its own layout, column, skip_lines and capitals:
# lists:
#   - {source: names.txt, action: subtract}

# What words mean: files in sources/ with a word, a tab and a definition on each line. The first
# file that explains a word wins.
definitions: [definitions-en.tsv, WordNet.tsv.gz]

# An entry that still holds anything outside the alphabet after these rules is dropped.
ingest:
  # What follows the word on a line. plain: nothing, and a phrase is dropped. space, tab, comma,
  # semicolon or pipe: that, then a definition or count. words: more words.
  # auto detects it, or stops with an error if in doubt.
  layout: auto
  # The column with the words, from 1, and the lines of title and header. null detects them.
  column: null
  skip_lines: null
  # keep: letter case means nothing. drop: a capital marks a name, unless the list is in capitals.
  # nouns: as in German, one capital is fine (Haus), and a second marks an abbreviation (BMW).
  capitals: keep
  # café becomes CAFE.
  fold_accents: true
  # Characters that stand for other tiles.
  replace: {æ: AE, œ: OE}
  # Words of other lengths, in tiles, are dropped.
  min_length: 2
  max_length: 15

# How words are usually inflected, for the AI's lists and for WORD+ in a deny list. Y/IES puts IES
# in place of Y, and a dot is any one letter: ./..ING doubles the last.
endings: [S, ES, ED, ING, INGS, ER, ERS, EST, Y, IER, IEST, E/ED, E/ING, E/ER, E/ERS, Y/IES, Y/IED,
  Y/IER, Y/IEST, ./..ED, ./..ING, ./..INGS, ./..ER, ./..ERS, ./..Y, ./..IER, ./..IEST, MAN/MEN]

# Read only by 'gridmill tiles fit', which writes configs/tiles/.
tile_fit:
  # Tiles in the bag, with the blanks.
  total: 104
  blanks: 2
  # What the rarest letter is worth. Common letters are worth 1.
  max_value: 10
  # A letter so rare that it would get less than this percentage of one tile is valued as the rarest.
  rarest_percent_of_tile: 20
  # The weight of each word length in the letter frequencies. Most turns make a short word, and
  # a whole rack makes 7 or 8 letters; the long words that fill a list are hardly ever played.
  length_weights: {2: 8, 3: 18, 4: 22, 5: 18, 6: 11, 7: 11, 8: 10, 9: 2}
