# The texts that an earlier release had built in and this one has not, by language and key. Before
# you reword or drop a released text, add it here. A stored file is then read by these rules:
# - A project's unedited copy of such a text follows the built-in one.
# - A translation that has the placeholders of such a text is no error.
# - A key that stands only here is passed over.
en:
  hints.blocks_fit:
    - "The blocks, with one empty cell between them, take {sum} = {count} cells: the whole line."
  hints.placements:
    - "The blocks can still lie in {count} ways, and all agree on {cells}."
  hints.listed_placements:
    - "The blocks can still lie in {count} ways: on {choices}."
  hints.too_long:
    - "Filling {cell} would join {count} cells, and the longest block is {size}."
  refusals.too_few_blanks:
    - "the rack has only {count} blank"
  refusals.bag_too_small:
    - "an exchange needs {count} tiles in the bag, which holds {held}"
  refusals.opening_too_short:
    - "the first word needs at least {count} tiles"
  coach.gives_points:
    - "By the end of the game, {other} gains about {points} points more."
  coach.blocks:
    - "The reply then scores about {reply} points less."
  coach.sets_up:
    - "It sets up about {follow_up} points more for the next turn."
  coach.best_block:
    - "A good block: after {expert}, the reply scores about {reply} points more."
  coach.best_set_up:
    - "A good set-up: the next turn scores about {follow_up} points more than after {expert}."
  review_page.new_words:
    - "New words: {words}"
nl:
  hints.blocks_fit:
    - "De blokken beslaan, met steeds één leeg vakje ertussen, {sum} = {count} vakjes: de hele lijn."
  hints.placements:
    - "De blokken kunnen nog op {count} manieren liggen, en voor {cells} maakt dat niets uit."
  hints.listed_placements:
    - "De blokken kunnen nog op {count} manieren liggen: op {choices}."
  hints.too_long:
    - "Kleur je {cell} in, dan sluiten {count} vakjes op elkaar aan, en het langste blok is {size}."
  refusals.opening_too_short:
    - "het eerste woord moet minstens {count} letters hebben"
  coach.gives_points:
    - "Tot het eind van het spel levert {other} zo'n {points} punten meer op."
  coach.blocks:
    - "De tegenstander scoort daarna zo'n {reply} punten minder."
  coach.sets_up:
    - "Je volgende beurt levert dan zo'n {follow_up} punten meer op."
  coach.best_block:
    - "Goed geblokkeerd: na {expert} scoort de tegenstander zo'n {reply} punten meer."
  coach.best_set_up:
    - "Goed voorbereid: de volgende beurt levert zo'n {follow_up} punten meer op dan na {expert}."
  review_page.new_words:
    - "Nieuwe woorden: {words}"
