// The .kwg format of Macondo, MAGPIE and wolges. See docs/reference/dictionary-files.md.
#pragma once

#include <optional>
#include <string>

#include "lexicon/automaton.hpp"

namespace gridmill::lexicon {

// The file's bytes, or nothing if 22 bits cannot address its nodes. Labels are tiles, 1 to 63.
std::optional<std::string> write_kwg(const Automaton& automaton);

}  // namespace gridmill::lexicon
