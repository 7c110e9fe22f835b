// Reads what only the C interface takes from JSON. After a fault, a result is of no use.
#pragma once

#include <optional>
#include <string>

#include "capi/field.hpp"
#include "wordgame/boards/board_generator.hpp"

namespace gridmill::capi {

std::optional<boards::Generator> read_board_rules(Field field);

bool is_edition(std::string_view text);
std::string read_edition(Field field);

}  // namespace gridmill::capi
