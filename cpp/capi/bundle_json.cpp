#include "capi/bundle_json.hpp"

#include <algorithm>

#include "capi/utf8.hpp"

namespace gridmill::capi {
namespace {

using namespace wordgame;

int read_in(Field field, Range range) { return field.number(range.low, range.high); }

void read_tile_set(Field field, std::u32string_view alphabet, Rules& rules) {
  rules.letters = static_cast<int>(alphabet.size());
  const Field letters = field["letters"];
  for (int face = 1; face <= rules.letters; ++face) {
    const Field letter = letters[encode(alphabet.substr(face - 1, 1))];
    rules.counts[face] = letter["count"].number(1, kMostCopies);
    rules.values[face] = read_in(letter["value"], kTileValueRange);
  }
  if (letters.members().size() != alphabet.size())
    letters.reject("has letters beyond the alphabet");
  rules.counts[kBlank] = field["blanks"].number(0, kMostCopies);
  rules.values[kBlank] = rules.blank_value;
}

int read_term(Field field) { return field.number(-LeaveModel::kMostTerm, LeaveModel::kMostTerm); }

void add_term(Field term, const Referee& referee, LeaveModel& model) {
  const std::vector<Tile> faces = faces_for(*decode(term.key()), referee, [](char32_t) {});
  if (std::int32_t* value = model.term_for(faces)) {
    *value = read_term(term);
  } else {
    term.reject("is neither copies of one tile nor two tiles in tile order");
  }
}

}  // namespace

Board read_board(Field rows) {
  Board board{};
  for (int first = 0; const Field row : rows.elements(kSide)) {
    if (!read_bonuses(row.letters(), std::span(board).subspan(first, kSide))) {
      row.reject("expected 15 squares, each one of " + in_quotes(kBonusMarks));
    }
    first += kSide;
  }
  return board;
}

std::u32string read_alphabet(Field field) {
  const std::u32string letters = field.letters();
  if (!is_alphabet(letters)) {
    field.reject("expected 1 to 63 different letters");
    return {};
  }
  return letters;
}

TileSpellings read_spellings(Field document) {
  TileSpellings spellings;
  if (!document.has("spellings")) return spellings;
  for (const Field letters : document["spellings"].members()) {
    const std::u32string symbol = *decode(letters.key());
    if (symbol.size() != 1 || letters.letters().empty()) {
      letters.reject("expected one symbol, and the letters that it stands for");
    }
    spellings[symbol[0]] = letters.letters();
  }
  return spellings;
}

Rules read_rules(Field rule_set, Field tile_set, std::u32string_view alphabet) {
  Rules rules;
  read_numeric_rules(
      rules, [&](const char* name) { return rule_set.has(name); },
      [&](const char* name, Range range) { return read_in(rule_set[name], range); });
  const auto factor = [&](std::string_view name) {
    return static_cast<std::uint8_t>(read_in(rule_set["multipliers"][name], kMultiplierRange));
  };
  rules.multipliers = {{{},
                        {.letter = factor("double_letter")},
                        {.letter = factor("triple_letter")},
                        {.word = factor("double_word")},
                        {.word = factor("triple_word")}}};
  read_tile_set(tile_set, alphabet, rules);
  return rules;
}

std::optional<boards::Generator> read_board_rules(Field field) {
  constexpr std::string_view kSymmetries[] = {"one_diagonal", "both_diagonals", "all_eight"};
  const auto count = [&](std::string_view kind) {
    return field["bonuses"][kind].number(0, boards::kMostBonuses);
  };
  const auto limit = [&](std::string_view name) {
    constexpr int kNone = boards::Limits::kNone;
    const bool is_set = field.has("limits") && field["limits"].has(name);
    return is_set ? field["limits"][name].number(1, kNone) : kNone;
  };
  const boards::Rules rules{
      static_cast<boards::Symmetry>(field["symmetry"].choice(kSymmetries)),
      field["clear_beside_centre"].flag(),
      {count("triple_word"), count("double_word"), count("triple_letter"), count("double_letter")},
      {limit("opening"), limit("word"), limit("short_word"), limit("tile")}};
  if (field.fault()) return std::nullopt;
  auto generator = boards::Generator::create(rules);
  if (!generator) field.reject("no board obeys these rules");
  return generator;
}

void read_settings(Field block, const std::string& prefix, Knowledge& knowledge) {
  for (const Field member : block.members()) {
    const std::string name = prefix + member.key();
    if (name.size() > 100) return block.reject("a setting's name has at most 100 bytes");
    if (member.is_object()) {
      read_settings(member, name + '.', knowledge);
    } else {
      knowledge.settings[name] = member.number(-INT32_MAX);
    }
  }
}

LeaveModel read_leaves(Field field, const Referee& referee) {
  LeaveModel model;
  for (const char32_t letter : field["vowels"].letters()) {
    const Tile face = referee.alphabet().tile(letter);
    if (face == kNoTile) field["vowels"].reject("expected letters of the alphabet");
    model.is_vowel[face] = true;
  }
  for (const Field term : field["terms"].members()) add_term(term, referee, model);
  for (std::size_t vowels = 0; const Field row : field["balance"].elements(kRackSize + 1)) {
    std::ranges::transform(row.elements(kRackSize + 1 - vowels), model.balance[vowels].begin(),
                           read_term);
    ++vowels;
  }
  return model;
}

Outlook read_outlook(Field field) {
  Outlook outlook{.turn = read_term(field["turn"])};
  for (int bag = 0; const Field row : field["timing"].elements(Outlook::kTimedBag)) {
    std::ranges::transform(row.elements(kRackSize), outlook.timing[bag++].begin(), read_term);
  }
  std::ranges::transform(field["board"].elements(kBoardTerms), outlook.board.begin(), read_term);
  outlook.variance_at_end = field["variance_at_end"].number(0, Outlook::kMostVariance);
  outlook.variance_per_tile = field["variance_per_tile"].number(0, Outlook::kMostVariance);
  return outlook;
}

bool is_edition(std::string_view text) {
  return text.size() == 16 && text.find_first_not_of("0123456789abcdef") == text.npos;
}

std::string read_edition(Field field) {
  const std::string edition = field.text();
  if (is_edition(edition)) return edition;
  field.reject("expected 16 hexadecimal digits");
  return "";
}

}  // namespace gridmill::capi
