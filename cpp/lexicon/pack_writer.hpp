// Writes `.pack`, the smallest of the dictionary files.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "lexicon/automaton.hpp"

namespace gridmill::lexicon {

// The automaton's labels are tile numbers: alphabet[0] is tile 1. Nothing if a label is outside
// the alphabet, or the alphabet, a word or the whole is past the limits in pack_format.hpp.
std::optional<std::string> write_pack(const Automaton& automaton, std::u32string_view alphabet);

}  // namespace gridmill::lexicon
