#include "nonogram/hint_phrases.hpp"

namespace gridmill::nonogram {
namespace {

constexpr Phrases kEnglish{
    .techniques = {"Exact fit", "Finished line", "Overlap", "Out of reach", "Every placement"},
    .lines = {"row {0}", "column {0}"},
    .starts = {"left", "up"},
    .ends = {"right", "down"},
    .cells = {"cell {0}", "cells {0}"},
    .range = "{0} to {1}",
    .list_and = " and ",
    .list_or = "; or ",
    .opening = "{0} in {1} (clue {2}).",
    .fill = "So fill {0}.",
    .cross = "So cross out {0}.",
    .fill_and_cross = "So fill {0}, and cross out {1}.",
    .only_block = "the block of {0}",
    .numbered_block = "the block of {0} (number {1} in the clue)",
    .one_block_fits = "The block of {0} is as long as the line.",
    .blocks_fit =
        "The blocks, with one empty cell between them, take {0} = {1} cells: the whole "
        "line.",
    .no_blocks = "This line has no blocks.",
    .finished = "All that the clue asks for is there, in {0}.",
    .one_place = "The marks leave one place for {0}: {1}.",
    .overlap =
        "Pushed {1} as far as it can go, {0} covers {2}; pushed {3}, {4}. Both times it "
        "covers {5}.",
    .reach = "Wherever it lies, {0} stays within {1}.",
    .unreached = "No block reaches {0}.",
    .placements = "The blocks can still lie in {0} ways, and all agree on {1}.",
    .listed_placements = "The blocks can still lie in {0} ways: on {1}.",
    .too_long = "Filling {0} would join {1} cells, and the longest block is {2}.",
    .too_narrow = "The space at {0} is too short for the smallest block, of {1}.",
    .trial = {"Try filling {0}: the clue no longer fits.",
              "Try a cross in {0}: the clue no longer fits."},
    .wrong_mark = {"The filled cell in row {0}, column {1} is wrong: it must be empty.",
                   "The cross in row {0}, column {1} is wrong: that cell must be filled."},
    .broken_line = "The marks in {0} no longer fit its clue, {1}.",
    .dead_end = "A mark is wrong: going on from these marks, {0} cannot meet its clue, {1}.",
    .solved = "The puzzle is solved: the filled cells match every clue.",
    .stuck = "No single row or column proves another cell. Going on takes trial and error.",
    .ambiguous =
        "No single row or column proves another cell, and the clues have more than one "
        "solution.",
    .contradiction = "The clues contradict each other: this puzzle has no solution.",
};

constexpr Phrases kDutch{
    .techniques = {"Past precies", "Volledige lijn", "Overlap", "Buiten bereik", "Elke plaatsing"},
    .lines = {"rij {0}", "kolom {0}"},
    .starts = {"links", "boven"},
    .ends = {"rechts", "beneden"},
    .cells = {"vakje {0}", "vakjes {0}"},
    .range = "{0} t/m {1}",
    .list_and = " en ",
    .list_or = "; of ",
    .opening = "{0} in {1} (aanwijzing {2}).",
    .fill = "Kleur dus {0} in.",
    .cross = "Zet dus een kruisje in {0}.",
    .fill_and_cross = "Kleur dus {0} in, en zet een kruisje in {1}.",
    .only_block = "het blok van {0}",
    .numbered_block = "het blok van {0} (nummer {1} in de aanwijzing)",
    .one_block_fits = "Het blok van {0} is even lang als de lijn.",
    .blocks_fit =
        "De blokken beslaan, met steeds één leeg vakje ertussen, {0} = {1} vakjes: de "
        "hele lijn.",
    .no_blocks = "Deze lijn heeft geen blokken.",
    .finished = "Alles wat de aanwijzing vraagt, staat er al, in {0}.",
    .one_place = "Er is nog maar één plek voor {0}: {1}.",
    .overlap =
        "Zo ver mogelijk naar {1} geschoven bedekt {0} {2}; naar {3} geschoven {4}. Beide "
        "keren bedekt het {5}.",
    .reach = "Waar het ook ligt, {0} blijft binnen {1}.",
    .unreached = "Geen enkel blok bereikt {0}.",
    .placements = "De blokken kunnen nog op {0} manieren liggen, en voor {1} maakt dat niets uit.",
    .listed_placements = "De blokken kunnen nog op {0} manieren liggen: op {1}.",
    .too_long =
        "Kleur je {0} in, dan sluiten {1} vakjes op elkaar aan, en het langste blok is {2}.",
    .too_narrow = "De ruimte bij {0} is te krap voor het kleinste blok, van {1}.",
    .trial = {"Probeer {0} in te kleuren: de aanwijzing past dan niet meer.",
              "Probeer een kruisje in {0}: de aanwijzing past dan niet meer."},
    .wrong_mark = {"Het ingekleurde vakje in rij {0}, kolom {1} is fout: het moet leeg zijn.",
                   "Het kruisje in rij {0}, kolom {1} is fout: dat vakje moet ingekleurd zijn."},
    .broken_line = "Wat in {0} staat, past niet meer bij de aanwijzing, {1}.",
    .dead_end =
        "Er staat iets fout: als je zo doorgaat, kan {0} niet aan de aanwijzing {1} "
        "voldoen.",
    .solved = "De puzzel is opgelost: de ingekleurde vakjes kloppen met alle aanwijzingen.",
    .stuck =
        "Uit geen enkele rij of kolom volgt nog een vakje. Je komt alleen verder door te "
        "proberen.",
    .ambiguous =
        "Uit geen enkele rij of kolom volgt nog een vakje, en de aanwijzingen hebben meer "
        "dan één oplossing.",
    .contradiction = "De aanwijzingen spreken elkaar tegen: deze puzzel heeft geen oplossing.",
};

}  // namespace

const Phrases& phrases_in(Language language) {
  return language == Language::kDutch ? kDutch : kEnglish;
}

}  // namespace gridmill::nonogram
