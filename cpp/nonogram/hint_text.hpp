// Hints in words, as UTF-8. Rows, columns and cells count from 1 here.
#pragma once

#include <string>

#include "nonogram/hint.hpp"
#include "nonogram/hint_phrases.hpp"

namespace gridmill::nonogram {

std::string explain(const Clues& clues, const Hint& hint, Language language);

}  // namespace gridmill::nonogram
