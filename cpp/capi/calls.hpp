// The calls of docs/reference/c-interface.md. After a fault, what one gives is dropped.
#pragma once

#include "capi/library.hpp"

namespace gridmill::capi::calls {

Json check_word(Field request, Library& library);
Json define(Field request, Library& library);
Json tiles(Field request, Library& library);
Json board(Field request, Library& library);
Json start(Field request, Library& library);
Json view(Field request, Library& library);
Json record(Field request, Library& library);
Json review(Field request, Library& library);
Json preview(Field request, Library& library);
Json apply(Field request, Library& library);
Json apply_as(Field request, Library& library);
Json suggest(Field request, Library& library);
Json plays(Field request, Library& library);
Json ai_move(Field request, Library& library);
Json statistics(Field request, Library& library);
Json new_words(Field request, Library& library);
Json rate(Field request, Library& library);
Json tier(Field request, Library& library);
Json check_marks(Field request, Library& library);
Json hint(Field request, Library& library);

}  // namespace gridmill::capi::calls
