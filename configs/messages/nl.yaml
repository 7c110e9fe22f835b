# What players read, in Dutch. To add a language, copy this file to CODE.yaml and translate the
# texts, keeping each {placeholder}. A text that you leave out or leave as it is follows Gridmill's
# own, from release to release. See 'messages' in the manual's reference.
format: 1

# The plural forms, tried in order, with gettext's conditions. `other` is the rest.
# A text that counts something may give a wording for each form.
plural:
  one: "n == 1"

# Why a nonogram's cell is filled or empty.
hints:
  language_name: Nederlands

  step_in_row: "{technique} in rij {line} (aanwijzing {clue})."
  step_in_column: "{technique} in kolom {line} (aanwijzing {clue})."
  fill: "Kleur dus {cells} in."
  cross: "Zet dus een kruisje in {cells}."
  fill_and_cross: "Kleur dus {filled_cells} in, en zet een kruisje in {empty_cells}."

  one_block_fits: "Het blok van {count} is even lang als de lijn."
  blocks_fit:
    one: "De blokken beslaan, met steeds één leeg vakje ertussen, {sum} = {count} vakje: de hele lijn."
    other: "De blokken beslaan, met steeds één leeg vakje ertussen, {sum} = {count} vakjes: de hele lijn."
  no_blocks: "Deze lijn heeft geen blokken."
  finished: "Alles wat de aanwijzing vraagt, staat er al, in {cells}."
  finished_block: "In {cells} is {block} af."
  owned: "Alleen {block} kan {cells} bedekken."
  from_edge: "Vanaf de rand geteld bedekt {block} {cells}."
  from_cross: "Vanaf het kruisje ernaast geteld bedekt {block} {cells}."
  joins: "Beide uiteinden zijn bekend, dus {block} bedekt {cells}."
  fills_space: "De enige ruimte die voor {block} overblijft, is precies zo lang als het blok: {cells}."
  hemmed_in: "Door wat er staat en de andere blokken past {block} alleen op {cells}."
  overlap_in_row: "Helemaal links bedekt {block} {first_cells}; helemaal rechts {last_cells}. Steeds bedekt: {cells}."
  overlap_in_column: "Helemaal bovenaan bedekt {block} {first_cells}; helemaal onderaan {last_cells}. Steeds bedekt: {cells}."
  reach: "Altijd blijft {block} binnen {cells}."
  fits_only: "Alleen in {cells} is plaats voor {block}."
  whole: "Het blok in {cells} is compleet: daar kan geen blok liggen dat langer is dan {size}."
  whole_longest: "Het blok in {cells} is compleet: de aanwijzing heeft geen blok dat langer is dan {size}."
  capped: "Het mag niet groeien."
  unreached: "Geen enkel blok bereikt {cells}."
  placements:
    one: "De blokken kunnen nog op {count} manier liggen, en die bepaalt {cells}."
    other: "De blokken kunnen nog op {count} manieren liggen, en voor {cells} maakt dat niets uit."
  listed_placements:
    one: "De blokken kunnen nog op {count} manier liggen: op {choices}."
    other: "De blokken kunnen nog op {count} manieren liggen: op {choices}."
  too_long:
    one: "Kleur je {cell} in, dan sluit {count} vakje aan, en het langste blok is {size}."
    other: "Kleur je {cell} in, dan sluiten {count} vakjes op elkaar aan, en het langste blok is {size}."
  too_narrow: "De ruimte bij {cells} is te krap voor het kleinste blok, van {size}."
  try_filling: "Probeer {cell} in te kleuren: de aanwijzing past dan niet meer."
  try_crossing: "Probeer een kruisje in {cell}: de aanwijzing past dan niet meer."
  overlap_in_short: "Hoe je ook schuift, {block} bedekt {cells}."
  finished_in_short: "Alle blokken staan er al."
  borrowed_in_row:
    one: "Kruis {cells} af: dat volgt uit de kolom."
    other: "Kruis {cells} af: dat volgt uit de kolommen."
  borrowed_in_column:
    one: "Kruis {cells} af: dat volgt uit de rij."
    other: "Kruis {cells} af: dat volgt uit de rijen."
  borrowed_from_afar: "Kruis {cells} af: dat volgt uit andere lijnen samen."

  wrong_fill: "Het ingekleurde vakje in rij {row}, kolom {column} is fout: het moet leeg zijn."
  wrong_cross: "Het kruisje in rij {row}, kolom {column} is fout: dat vakje moet ingekleurd zijn."
  wrong_by_solution: "Dat blijkt uit de oplossing."
  broken_in_row: "Wat in rij {line} staat, past niet meer bij de aanwijzing, {clue}."
  broken_in_column: "Wat in kolom {line} staat, past niet meer bij de aanwijzing, {clue}."
  dead_end_in_row: "Er staat iets fout: als je zo doorgaat, kan rij {line} niet aan de aanwijzing {clue} voldoen."
  dead_end_in_column: "Er staat iets fout: als je zo doorgaat, kan kolom {line} niet aan de aanwijzing {clue} voldoen."
  solved: "De puzzel is opgelost: de ingekleurde vakjes kloppen met alle aanwijzingen."
  stuck: "Uit geen enkele rij of kolom volgt nog een vakje. Je komt alleen verder door te proberen."
  ambiguous: "Uit geen enkele rij of kolom volgt nog een vakje, en de aanwijzingen hebben meer dan één oplossing."
  contradiction: "De aanwijzingen spreken elkaar tegen: deze puzzel heeft geen oplossing."

  preview_broken_in_row: "Wat in rij {line} staat, past niet meer bij de aanwijzing."
  preview_broken_in_column: "Wat in kolom {line} staat, past niet meer bij de aanwijzing."
  preview_aside_in_row: "Negeer wat in rij {line} vervaagd is."
  preview_aside_in_column: "Negeer wat in kolom {line} vervaagd is."
  preview_borrowed: "Kruis {list} af: dat volgt uit andere lijnen."
  preview_stuck: "Uit geen enkele rij of kolom volgt nog een vakje."

  exact_fit: Past precies
  finished_line: Volledige lijn
  overlap: Overlap
  out_of_reach: Buiten bereik
  every_placement: Elke plaatsing
  block: "het blok van {size}"
  numbered_block: "het blok van {size} (nummer {number})"
  cells: {one: "vakje {list}", other: "vakjes {list}"}
  range: "{first} t/m {last}"
  list_more: "{list}, {next}"
  list_last: "{list} en {next}"
  list_or: "{list}; of {next}"

# Why a move of the word game is not allowed.
refusals:
  game_over: "het spel is afgelopen"
  no_such_player: "niemand zit op plaats {seat}"
  wrong_seat: "je bent niet aan de beurt"
  wrong_seat_to_leave: "je kunt niet opgeven voor een andere speler"
  no_tiles: "leg minstens één letter"
  no_tiles_to_exchange: "kies minstens één letter om te ruilen"
  off_board: "het woord past niet op het bord"
  square_repeated: "twee letters kunnen niet op hetzelfde vakje liggen"
  square_taken: "op dat vakje ligt al een letter"
  unknown_letter: "'{letter}' is geen letter van dit spel"
  not_on_rack: "op het rekje staat geen {letter}"
  too_few_on_rack: "op het rekje staat maar {count} keer de {letter}"
  no_blank: "op het rekje staat geen blanco"
  too_few_blanks:
    one: "op het rekje staat maar {count} blanco"
    other: "op het rekje staan maar {count} blanco's"
  bag_too_small:
    one: "ruilen kan pas met {count} letter in de zak, en die bevat er {held}"
    other: "ruilen kan pas met {count} letters in de zak, en die bevat er {held}"
  not_in_line: "de letters moeten in één rij of één kolom liggen"
  gap: "tussen de letters mag geen vakje leeg blijven"
  misses_centre: "het eerste woord moet over het midden gaan"
  opening_too_short:
    one: "het eerste woord moet minstens {count} letter hebben"
    other: "het eerste woord moet minstens {count} letters hebben"
  not_connected: "het woord moet aan een letter op het bord grenzen"
  not_a_word: "{word} is geen woord"
  not_words: "{words} en {last} zijn geen woorden"

# The comments on the moves of a reviewed game. {count} is a move's score. Make clear whether a sentence
# is about the move played or about {other} or {expert}, which were not played.
coach:
  decimal_mark: ","
  play: "{text} voor {count}"
  exchange: "het ruilen van {text}"
  blank: "blanco"
  blank_note: "(De letter vóór een * is een blanco.)"
  genius: "Geniaal: alle zeven letters over drie keer woordwaarde, goed voor {count}."
  brilliant: "Een briljante zet. Hij is {margin} punten meer waard dan de op één na beste, {other}."
  best: "De beste zet."
  best_bingo: "Een bingo, en de beste zet."
  best_exchange: "Terecht geruild: met dit rekje was er geen betere zet."
  best_leave: "Dit is de beste zet. Hij scoort minder dan {other}, maar {leave} overhouden maakt dat goed."
  good: "Een goede zet. Net iets beter was {other}."
  inaccuracy: "Wat onnauwkeurig. Beter was {other}: dat is op den duur {margin} punten meer waard."
  mistake: "Een fout. Beter was {other}: dat is op den duur {margin} punten meer waard."
  blunder: "Een dure beurt. Beter was {other}: dat is op den duur {margin} punten meer waard."
  chance_inaccuracy: "Wat onnauwkeurig. Beter was {other}: dat geeft minstens {lost}% meer winstkans."
  chance_mistake: "Een fout. Beter was {other}: dat geeft minstens {lost}% meer winstkans."
  chance_blunder: "Een dure beurt. Beter was {other}: dat geeft minstens {lost}% meer winstkans."
  gives_points:
    one: "Beter was {other}: dat levert op den duur zo'n {points} punt meer op."
    other: "Beter was {other}: dat levert op den duur zo'n {points} punten meer op."
  winning_line: "Hier is de winst gemist. Met de antwoorden van de tegenstander gaat die zo: {line}."
  blocks:
    one: "Na de betere zet scoort de volgende speler zo'n {reply} punt minder."
    other: "Na de betere zet scoort de volgende speler zo'n {reply} punten minder."
  sets_up:
    one: "De betere zet levert een beurt later zo'n {follow_up} punt meer op."
    other: "De betere zet levert een beurt later zo'n {follow_up} punten meer op."
  best_block:
    one: "Deze zet blokkeert goed: de volgende speler scoort zo'n {reply} punt minder dan na {expert}."
    other: "Deze zet blokkeert goed: de volgende speler scoort zo'n {reply} punten minder dan na {expert}."
  best_set_up:
    one: "Deze zet bereidt goed voor: een beurt later levert hij zo'n {follow_up} punt meer op dan {expert}."
    other: "Deze zet bereidt goed voor: een beurt later levert hij zo'n {follow_up} punten meer op dan {expert}."
  best_ahead: "Dit is de beste zet. Hij lijkt zwakker dan {expert}, maar pakt in de beurten daarna beter uit."
  as_good: "Een prima zet. Ongeveer even goed was {expert}."
  pass: "passen"
  forced: "Er viel niets te kiezen."
  keeps: "De betere zet houdt {other_leave} over, en dat belooft meer dan {leave}."
  keeps_instead: "De betere zet houdt {other_leave} over voor de volgende beurt."
  sheds: "De betere zet werkt {leave} weg."
  goes_out: "De betere zet legt de laatste letters, en daarmee is het spel uit."
  was_bingo: "De betere zet is een bingo."
  missed_bingo: "Er is een bingo gemist: {bingo}."
  partial: "Het verslag zegt te weinig om deze zet te beoordelen."
  partial_better: "Met de bekende letters was meer te halen: {other}."
  misplaced: "Niet beoordeeld, want de letters mogen daar niet liggen."
  unknown: "Niet beoordeeld, want de woordenlijst kent {words} niet."
  withdrawn: "De zet is teruggenomen, en de beurt is verloren."
  not_listed: "De woordenlijst kent {words} niet."
  timeout: "De tijd was om."
  abandon: "De speler heeft het spel verlaten."
  rise: "Een keerpunt: met dit rekje en deze zet stijgt de winstkans van {before}% naar {after}%."
  fall: "Een keerpunt: met dit rekje en deze zet daalt de winstkans van {before}% naar {after}%."

# The rest of a review, on its page and in the terminal. {player} is any name, even "You", so let no
# word depend on it.
review_page:
  title: "Analyse: {players}"
  headline: "{ending} (woordenlijst: {language}; spelregels: {rules})"
  rules_standard: "standaard"
  rules_classic: "klassiek"
  ending_play_out: "Uitgespeeld"
  ending_pass_out: "Geëindigd door passen"
  ending_abandoned: "Opgegeven"
  ending_unfinished: "Niet afgemaakt"
  winner: "Winnaar: {player}."
  draw: "De eerste plaats is gedeeld."
  notation: "8G loopt naar rechts vanaf rij 8, kolom G, en G8 naar beneden. Letters tussen (haakjes) lagen er al. Een blanco is ? op het rekje, en in een woord staat er een * achter."
  player: "Speler"
  rack_heading: "Rekje"
  move: "Zet"
  score: "Score"
  total: "Totaal"
  best_moves: "Beste zetten"
  points_lost: "Gemiste punten"
  equity_lost: "Gemiste waarde"
  missed_bingos: "Gemiste bingo's"
  summary_note: "Een bingo gebruikt alle zeven letters. De waarde van een zet is zijn score plus wat de overgehouden letters waard zijn. De laatste drie kolommen kijken niet vooruit."
  best_of_rated: "{best} van {count}"
  winning_lead:
    one: "Zet {move} ({player}): voorgoed aan de leiding, met {count} punt."
    other: "Zet {move} ({player}): voorgoed aan de leiding, met {count} punten."
  top_score:
    one: "Zet {move} ({player}): de hoogste score van het spel, {count} punt."
    other: "Zet {move} ({player}): de hoogste score van het spel, {count} punten."
  leftover_penalty:
    one: "{player}: {count} punt van het laatste totaal af, voor overgebleven letters."
    other: "{player}: {count} punten van het laatste totaal af, voor overgebleven letters."
  leftover_gain:
    one: "{player}: {count} punt bij het laatste totaal, voor de letters die anderen overhielden."
    other: "{player}: {count} punten bij het laatste totaal, voor de letters die anderen overhielden."
  problems:
    one: "Het verslag bevat een foute score of een ongeldige zet, op regel {lines}."
    other: "Het verslag bevat foute scores of ongeldige zetten op {count} regels: {lines}"
  problems_effect: "De totalen en de winstkansen op deze pagina volgen het verslag."
  rescored: "Volgens de spelregels is de stand {right}, niet {recorded}."
  problems_advice: "Misschien golden er andere spelregels. Voer “{command}” uit voor de details."
  disputed: "controleer regel {line}"
  key_played: "Gespeelde zet"
  key_better: "Betere zet"
  key_lying: "Eerdere letters"
  key_blank: "Blanco"
  key_letter2: "Dubbele letterwaarde"
  key_letter3: "Driedubbele letterwaarde"
  key_word2: "Dubbele woordwaarde"
  key_word3: "Driedubbele woordwaarde"
  plot_heading: "Winstkans"
  plot_description: "De winstkans van elke speler, zet voor zet"
  plot_legend: "Elke stip leidt naar een zet. De grote stippen zijn keerpunten."
  moves_heading: "Zetten"
  words_heading: "Wat de woorden betekenen"
  word_offensive: "Dit woord is in een of meer betekenissen kwetsend."
  word_vulgar: "Dit woord kan grof of aanstootgevend zijn."
  turning_point: "keerpunt"
  rack: "Rekje {tiles}"
  rack_unknown: "Rekje onbekend"
  chance: "{percent}% winstkans"
  played: "Gespeeld: {move}, {score}"
  taken_back: "Teruggenomen: {move}"
  better: "Beter: {move}, {score}"
  move_exchange: "ruil {tiles}"
  move_pass: "passen"
  move_timeout: "tijd om"
  move_abandon: "opgeven"
  rating_genius: "geniaal"
  rating_brilliant: "briljant"
  rating_best: "beste zet"
  rating_good: "goed"
  rating_inaccuracy: "onnauwkeurig"
  rating_mistake: "fout"
  rating_blunder: "grote fout"
  rating_forced: "gedwongen"
  rating_unrated: "niet beoordeeld"
  loses: "{rating}, kost {equity}"
  loses_chance: "{rating}, kost {percent}%"
  profile_added: "Het profiel “{player}” bevat nu {games} en {words}."
  profile_unchanged: "Het profiel “{player}” had dit spel al; het bevat {games} en {words}."
  games:
    one: "{count} spel"
    other: "{count} spellen"
  words:
    one: "{count} woord"
    other: "{count} woorden"
  new_words:
    one: "Nieuw woord: {words}"
    other: "Nieuwe woorden: {words}"
  new_record: "Nieuw record, {record}: {value} {word}"
  record_game_score: "eindscore"
  record_winning_margin: "winstmarge"
  record_move_score: "score van één zet"
  record_word_length: "woordlengte"
  record_bingos: "bingo's"
