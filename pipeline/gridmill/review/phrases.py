"""All that the coach can say, in each language that it speaks."""

ENGLISH = {
    "decimal_mark": ".",
    "play": "{text} for {score}",
    "exchange": "exchanging {text}",
    "genius": "Genius: all seven tiles across a triple-word square, for {score}.",
    "brilliant": "Brilliant: the next best move, {other}, is worth {margin} less.",
    "best": "The best move.",
    "best_bingo": "A bingo, and the best move.",
    "best_exchange": "Right to exchange: this rack had no better move.",
    "best_leave": "The best move: {other} scores more, but keeping {leave} makes up for it.",
    "good": "A good move, and {other} is only a little better.",
    "inaccuracy": "A little loose: {other} is worth {margin} more.",
    "mistake": "A mistake: {other} is worth {margin} more.",
    "blunder": "A costly turn: {other} is worth {margin} more.",
    "forced": "There was no choice.",
    "keeps": "It keeps {other_leave}, which promises more than {leave}.",
    "keeps_instead": "It keeps {other_leave} for the next turn.",
    "sheds": "It gets rid of {leave}.",
    "goes_out": "It would have used the last tiles and ended the game.",
    "was_bingo": "That was a bingo.",
    "missed_bingo": "There was a bingo: {bingo}.",
    "partial": "The record tells too little to rate this move.",
    "partial_better": "The known tiles could score more, with {other}.",
    "unknown": "Not rated, as the word list lacks {words}.",
    "withdrawn": "The play was taken back, and the turn lost.",
    "timeout": "Time ran out.",
    "abandon": "The player left the game.",
    "rise": "A turning point: the chance to win rises from {before}% to {after}%.",
    "fall": "A turning point: the chance to win falls from {before}% to {after}%.",
}

DUTCH = {
    "decimal_mark": ",",
    "play": "{text} voor {score}",
    "exchange": "{text} ruilen",
    "genius": "Geniaal: alle zeven letters over drie keer woordwaarde, goed voor {score}.",
    "brilliant": "Briljant: de op één na beste zet, {other}, is {margin} minder waard.",
    "best": "De beste zet.",
    "best_bingo": "Een bingo, en de beste zet.",
    "best_exchange": "Terecht geruild: met dit rekje was er geen betere zet.",
    "best_leave": "De beste zet: {other} scoort meer, maar {leave} overhouden maakt dat goed.",
    "good": "Een goede zet; {other} is maar iets beter.",
    "inaccuracy": "Wat onnauwkeurig: {other} is {margin} meer waard.",
    "mistake": "Een fout: {other} is {margin} meer waard.",
    "blunder": "Een dure beurt: {other} is {margin} meer waard.",
    "forced": "Er viel niets te kiezen.",
    "keeps": "Je houdt dan {other_leave} over, en dat belooft meer dan {leave}.",
    "keeps_instead": "Je houdt dan {other_leave} over voor de volgende beurt.",
    "sheds": "Je bent {leave} dan kwijt.",
    "goes_out": "Daarmee was je uit geweest.",
    "was_bingo": "Dat was een bingo.",
    "missed_bingo": "Er zat een bingo in: {bingo}.",
    "partial": "Het verslag zegt te weinig om deze zet te beoordelen.",
    "partial_better": "Met de bekende letters was meer te halen: {other}.",
    "unknown": "Niet beoordeeld, want de woordenlijst kent {words} niet.",
    "withdrawn": "De zet is teruggenomen, en de beurt is verloren.",
    "timeout": "De tijd was om.",
    "abandon": "De speler heeft het spel verlaten.",
    "rise": "Een keerpunt: de winstkans stijgt van {before}% naar {after}%.",
    "fall": "Een keerpunt: de winstkans daalt van {before}% naar {after}%.",
}

PHRASES = {"en": ENGLISH, "nl": DUTCH}


def voice_for(language: str) -> str:
    return language if language in PHRASES else "en"
