format: 1

# A change here affects only puzzles that are not yet in sources/schedule.lock.

# The first daily's date, and the number of days from there on.
start: 2026-12-21
days: 730

# A size is WIDTHxHEIGHT, up to 64x64. A difficulty is easy, medium or hard.
# A weekday or a pack may also ask for 'effort: MIN..MAX' and for 'styles: [NAME, ...]'.
week:
  monday: {size: 5x5, difficulty: easy}
  tuesday: {size: 6x6, difficulty: easy}
  wednesday: {size: 6x6, difficulty: easy}
  thursday: {size: 7x7, difficulty: easy}
  friday: {size: 8x8, difficulty: medium}
  saturday: {size: 9x9, difficulty: medium}
  sunday: {size: 10x10, difficulty: medium}

# Within a week, each of these days takes more effort than the one before it.
rising: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]

# Two puzzles are near-twins if at most this percentage of their cells differ, with one of them
# turned or mirrored in any way. Among the dailies they lie at least this many days apart. None are
# drawn within practice or a pack.
twins: {percent: 12, days: 120}

# Further series, each with puzzles on the weekdays that it names, and named packs of puzzles.
# To stop a series, give it 'end: DATE'. To move it, list its old week under 'earlier_weeks'.
# series:
#   big:
#     week:
#       saturday: {size: 15x15, difficulty: hard}
# packs:
#   christmas: {count: 12, sizes: [10x10], difficulty: medium, title: Christmas, titles: {nl: Kerst}}

# Puzzles without a date. Each level's count is shared evenly among its sizes.
practice:
  easy: {count: 100, sizes: [5x5, 6x6, 7x7]}
  medium: {count: 100, sizes: [8x8, 9x9, 10x10]}
  hard: {count: 100, sizes: [10x10]}

# For each practice puzzle, up to this many candidates are drawn, and the one whose effort is rarest
# in its level is kept. More candidates make the effort rise more evenly, and take longer.
practice_choices: 6

# Practice introduces the five techniques in order, and each is needed by at least this many puzzles
# (or by a tenth of all practice, if that is less). 0 turns off both the order and the minimum.
practice_techniques: 30
