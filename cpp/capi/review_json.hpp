// Writes a review as JSON, for the C interface and for Python.
#pragma once

#include "capi/json_writer.hpp"
#include "wordgame/review/report.hpp"

namespace gridmill::capi {

// Adds `players`, `opening_chances` and `moves` to an object.
void add_report(Json& object, const wordgame::review::Report& report);

}  // namespace gridmill::capi
