// Reads the bundle's JSON files into the engine's values. After a fault, a result is of no use.
#pragma once

#include <optional>
#include <string>

#include "capi/field.hpp"
#include "wordgame/ai/knowledge.hpp"
#include "wordgame/boards/board_generator.hpp"
#include "wordgame/rules/reading.hpp"

namespace gridmill::capi {

wordgame::Board read_board(Field rows);
wordgame::TileSpellings read_spellings(Field document);
std::u32string read_alphabet(Field field);
wordgame::Rules read_rules(Field rule_set, Field tile_set, std::u32string_view alphabet);
std::optional<boards::Generator> read_board_rules(Field field);

// Adds the numbers in `block` under their dotted names.
void read_settings(Field block, const std::string& prefix, wordgame::Knowledge& knowledge);
wordgame::LeaveModel read_leaves(Field field, const wordgame::Referee& referee);
wordgame::Outlook read_outlook(Field field);

bool is_edition(std::string_view text);
std::string read_edition(Field field);

}  // namespace gridmill::capi
