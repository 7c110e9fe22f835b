// The call `record`, which gives a saved game as GCG.
#include <algorithm>

#include "capi/calls.hpp"
#include "capi/letter_case.hpp"
#include "capi/saves.hpp"
#include "capi/utf8.hpp"
#include "wordgame/records/gcg.hpp"

namespace gridmill::capi::calls {
namespace {

using namespace wordgame;

// Replaces Unicode's line breaks. The reader of requests has refused those of ASCII.
std::string one_line(std::u32string name) {
  const auto could_end_a_line = [](char32_t mark) {
    return (mark >= 0x80 && mark <= 0x9F) || mark == 0x2028 || mark == 0x2029;
  };
  std::ranges::replace_if(name, could_end_a_line, U' ');
  return encode(name);
}

}  // namespace

Json record(Field request, Library& library) {
  const Field state = request["state"];
  const auto save = read_save(state, library);
  if (!save) return {};
  const Referee& referee = save->game->referee;
  std::u32string alphabet;
  for (Tile face = 1; face <= referee.rules().letters; ++face) alphabet += referee.mark_of(face);

  // A tile of several letters stands in square brackets, and a blank in small letters.
  const auto spell = [&](char32_t symbol, bool is_blank) {
    const auto spelling = referee.spellings().find(symbol);
    const bool is_long = spelling != referee.spellings().end();
    const std::u32string tile = is_long ? U'[' + spelling->second + U']' : std::u32string{symbol};
    if (!is_blank) return encode(tile);
    std::u32string small;
    for (const char32_t mark : tile) small += small_of(mark, alphabet).value_or(mark);
    if (small == tile)
      state["history"].reject("a record cannot mark a blank " + in_quotes(encode(tile)));
    return encode(small);
  };

  // Nicknames need only tell the seats apart. The players' names stand beside them.
  std::vector<std::string> nicknames, names;
  for (int seat = 0, seats = save->state.players; seat < seats; ++seat) {
    const std::string number = std::to_string(seat + 1);
    nicknames.push_back("Player_" + number);
    names.push_back(request.has("names")
                        ? one_line(request["names"].elements(seats)[seat].letters())
                        : "Player " + number);
  }
  return Json::object(
      {{"gcg", GcgWriter<Field>{state, nicknames, names, alphabet, spell}.write()}});
}

}  // namespace gridmill::capi::calls
