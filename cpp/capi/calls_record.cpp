// The call `record`, which gives a saved game as GCG.
#include "capi/calls.hpp"
#include "capi/letter_case.hpp"
#include "capi/records.hpp"
#include "capi/utf8.hpp"
#include "wordgame/records/gcg.hpp"

namespace gridmill::capi {
namespace {

using namespace wordgame;

// Puts single spaces for Unicode's spaces and line breaks. The reader of requests has refused the
// line breaks of ASCII.
std::string one_line(std::u32string_view name) {
  constexpr std::u32string_view kSpaces = U" \u1680\u2028\u2029\u202F\u205F\u3000\uFEFF";
  std::u32string line;
  for (const char32_t mark : name) {
    const bool is_space = kSpaces.find(mark) != kSpaces.npos || (mark >= 0x80 && mark <= 0xA0) ||
                          (mark >= 0x2000 && mark <= 0x200B);
    if (!is_space) line += mark;
    if (is_space && !line.empty() && !line.ends_with(U' ')) line += U' ';
  }
  if (line.ends_with(U' ')) line.pop_back();
  return encode(line);
}

}  // namespace

// Nicknames need only tell the seats apart. The players' names stand beside them.
std::vector<review::RecordedPlayer> players_in(Field request, int seats) {
  std::vector<review::RecordedPlayer> players;
  for (int seat = 0; seat < seats; ++seat) {
    const std::string number = std::to_string(seat + 1), nickname = "Player_" + number;
    const std::string name = request.has("names")
                                 ? one_line(request["names"].elements(seats)[seat].letters())
                                 : "Player " + number;
    players.push_back({nickname, name.empty() ? nickname : name});
  }
  return players;
}

std::string written_tile(const Referee& referee, char32_t symbol, bool is_blank) {
  const auto spelling = referee.spellings().find(symbol);
  const bool is_long = spelling != referee.spellings().end();
  std::u32string tile = is_long ? U'[' + spelling->second + U']' : std::u32string{symbol};
  if (is_blank) {
    for (char32_t& mark : tile) mark = small_of(mark, referee.alphabet().letters()).value_or(mark);
  }
  return encode(tile);
}

Json calls::record(Field request, Library& library) {
  const Field state = request["state"];
  const auto save = read_save(state, library);
  if (!save) return {};
  const Referee& referee = save->game->referee;
  const auto spell = [&](char32_t symbol, bool is_blank) {
    const std::string tile = written_tile(referee, symbol, is_blank);
    if (is_blank && tile == written_tile(referee, symbol, false)) {
      state["history"].reject("a record cannot mark a blank " + in_quotes(tile));
    }
    return tile;
  };
  std::vector<std::string> nicknames, names;
  for (const auto& [nickname, name] : players_in(request, save->state.players)) {
    nicknames.push_back(nickname);
    names.push_back(name);
  }
  return Json::object(
      {{"gcg",
        GcgWriter<Field>{state, nicknames, names, referee.alphabet().letters(), spell}.write()}});
}

}  // namespace gridmill::capi
