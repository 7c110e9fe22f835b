# The texts that an earlier release had built in and this one has not, by language and key. Before
# you reword or drop a released text, add it here. A stored file is then read by these rules:
# - A project's unedited copy of such a text follows the built-in one.
# - A translation that has the placeholders of such a text is no error.
# - A key that stands only here is passed over.
en:
  hints.reach:
    - "Wherever it lies, {block} stays within {cells}."
  hints.owned:
    - "What is filled in {cells} can only belong to {block}."
  hints.hemmed_in:
    - "With room kept for the other blocks, {block} cannot slide either way: it covers {cells}."
  hints.overlap_in_row:
    - "Pushed left as far as it can go, {block} covers {first_cells}; pushed right, {last_cells}. Both times it covers {cells}."
  hints.overlap_in_column:
    - "Pushed up as far as it can go, {block} covers {first_cells}; pushed down, {last_cells}. Both times it covers {cells}."
  hints.fits_only:
    - "The only spaces in reach that are long enough for {block} are at {cells}."
  hints.wrong_by_solution:
    - "This is known from the solution: no row or column shows it yet."
  hints.preview_aside_in_row:
    - "Leave the faded marks in row {line} aside: this step does not need them."
  hints.preview_aside_in_column:
    - "Leave the faded marks in column {line} aside: this step does not need them."
  hints.numbered_block:
    - "the block of {size} (number {number} in the clue)"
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
  coach.exchange:
    - "exchanging {text}"
  coach.brilliant:
    - "Brilliant: the next best move, {other}, is worth {margin} less."
  coach.best_leave:
    - "The best move: {other} scores more, but keeping {leave} makes up for it."
  coach.good:
    - "A good move, and {other} is only a little better."
  coach.inaccuracy:
    - "A little loose: {other} is worth {margin} more."
  coach.mistake:
    - "A mistake: {other} is worth {margin} more."
  coach.blunder:
    - "A costly turn: {other} is worth {margin} more."
  coach.chance_inaccuracy:
    - "A little loose: {other} adds at least {lost}% to the chance to win."
  coach.chance_mistake:
    - "A mistake: {other} adds at least {lost}% to the chance to win."
  coach.chance_blunder:
    - "A costly turn: {other} adds at least {lost}% to the chance to win."
  coach.winning_line:
    - "The game could still be won. Turn by turn: {line}."
  coach.best_ahead:
    - "The best move: {expert} looks better, but does worse in the turns that follow."
  coach.as_good:
    - "A fine move; {expert} is about as good."
  coach.keeps:
    - "It keeps {other_leave}, which promises more than {leave}."
  coach.keeps_instead:
    - "It keeps {other_leave} for the next turn."
  coach.sheds:
    - "It gets rid of {leave}."
  coach.goes_out:
    - "It would have used the last tiles and ended the game."
  coach.was_bingo:
    - "That was a bingo."
  coach.missed_bingo:
    - "There was a bingo: {bingo}."
  coach.rise:
    - "A turning point: the chance to win rises from {before}% to {after}%."
  coach.fall:
    - "A turning point: the chance to win falls from {before}% to {after}%."
  review_page.headline:
    - "{ending} ({language}, {rules} rules)"
  review_page.ending_play_out:
    - "Played out"
  review_page.ending_pass_out:
    - "Passed out"
  review_page.winning_lead:
    - "Move {move}: {player} takes the lead for good, with {count}."
  review_page.top_score:
    - "Move {move}: {player} makes the top score of the game, {count}."
  review_page.leftover_penalty:
    - "{player} loses {count} for leftover tiles."
  review_page.leftover_gain:
    - "{player} gains {count} from leftover tiles."
  review_page.move_abandon:
    - "abandon"
  review_page.profile_added:
    - "The profile of {player} now holds {games} and {words}."
  review_page.profile_unchanged:
    - "The profile of {player} already had this game; it holds {games} and {words}."
nl:
  hints.reach:
    - "Waar het ook ligt, {block} blijft binnen {cells}."
  hints.owned:
    - "Wat in {cells} is ingekleurd, kan alleen bij {block} horen."
  hints.capped:
    - "Een compleet blok kan aan geen van beide kanten groeien."
  hints.hemmed_in:
    - "Omdat de andere blokken ook ruimte nodig hebben, kan {block} niet schuiven: het bedekt {cells}."
  hints.overlap_in_row:
    - "Zo ver mogelijk naar links geschoven bedekt {block} {first_cells}; naar rechts geschoven {last_cells}. Beide keren bedekt het {cells}."
  hints.overlap_in_column:
    - "Zo ver mogelijk naar boven geschoven bedekt {block} {first_cells}; naar beneden geschoven {last_cells}. Beide keren bedekt het {cells}."
  hints.fits_only:
    - "Binnen zijn bereik heeft {block} alleen genoeg ruimte in {cells}."
  hints.wrong_by_solution:
    - "Dat blijkt uit de oplossing: aan geen enkele rij of kolom is het al te zien."
  hints.preview_aside_in_row:
    - "Denk weg wat in rij {line} vervaagd is: deze stap kan zonder."
  hints.preview_aside_in_column:
    - "Denk weg wat in kolom {line} vervaagd is: deze stap kan zonder."
  hints.numbered_block:
    - "het blok van {size} (nummer {number} in de aanwijzing)"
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
  coach.exchange:
    - "{text} ruilen"
  coach.brilliant:
    - "Briljant: de op één na beste zet, {other}, is {margin} minder waard."
  coach.best_leave:
    - "De beste zet: {other} scoort meer, maar {leave} overhouden maakt dat goed."
  coach.good:
    - "Een goede zet; {other} is maar iets beter."
  coach.inaccuracy:
    - "Wat onnauwkeurig: {other} is {margin} meer waard."
  coach.mistake:
    - "Een fout: {other} is {margin} meer waard."
  coach.blunder:
    - "Een dure beurt: {other} is {margin} meer waard."
  coach.chance_inaccuracy:
    - "Wat onnauwkeurig: {other} geeft minstens {lost}% meer kans om te winnen."
  coach.chance_mistake:
    - "Een fout: {other} geeft minstens {lost}% meer kans om te winnen."
  coach.chance_blunder:
    - "Een dure beurt: {other} geeft minstens {lost}% meer kans om te winnen."
  coach.winning_line:
    - "Het spel was nog te winnen. Beurt voor beurt: {line}."
  coach.best_ahead:
    - "De beste zet: {expert} lijkt beter, maar pakt in de beurten daarna slechter uit."
  coach.as_good:
    - "Een prima zet; {expert} is ongeveer even goed."
  coach.keeps:
    - "Je houdt dan {other_leave} over, en dat belooft meer dan {leave}."
  coach.keeps_instead:
    - "Je houdt dan {other_leave} over voor de volgende beurt."
  coach.sheds:
    - "Je bent {leave} dan kwijt."
  coach.goes_out:
    - "Daarmee was je uit geweest."
  coach.was_bingo:
    - "Dat was een bingo."
  coach.missed_bingo:
    - "Er zat een bingo in: {bingo}."
  coach.rise:
    - "Een keerpunt: de winstkans stijgt van {before}% naar {after}%."
  coach.fall:
    - "Een keerpunt: de winstkans daalt van {before}% naar {after}%."
  review_page.headline:
    - "{ending} ({language}, spelregels: {rules})"
  review_page.winning_lead:
    - "Zet {move}: {player} neemt voorgoed de leiding, met {count}."
  review_page.top_score:
    - "Zet {move}: {player} haalt de hoogste score van het spel, {count}."
  review_page.leftover_penalty:
    - one: "{player} verliest {count} punt door overgebleven letters."
      other: "{player} verliest {count} punten door overgebleven letters."
  review_page.leftover_gain:
    - one: "{player} krijgt {count} punt voor overgebleven letters."
      other: "{player} krijgt {count} punten voor overgebleven letters."
  review_page.plot_legend:
    - "Elke stip leidt naar zijn zet. De grote stippen zijn keerpunten."
  review_page.move_exchange:
    - "ruilen {tiles}"
  review_page.profile_added:
    - "Het profiel van {player} bevat nu {games} en {words}."
  review_page.profile_unchanged:
    - "Het profiel van {player} had dit spel al; het bevat {games} en {words}."
