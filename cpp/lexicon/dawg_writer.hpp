// The .dawg format: a dawgdic double array and its guide. See docs/reference/dictionary-files.md.
#pragma once

#include <optional>
#include <string>

#include "lexicon/automaton.hpp"

namespace gridmill::lexicon {

// The file's bytes, or nothing if the format cannot address so many arcs. No label may be 0.
std::optional<std::string> write_dawg(const Automaton& automaton);

}  // namespace gridmill::lexicon
