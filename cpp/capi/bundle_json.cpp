#include "capi/bundle_json.hpp"

namespace gridmill::capi {

std::optional<boards::Generator> read_board_rules(Field field) {
  constexpr std::string_view kSymmetries[] = {"one_diagonal", "both_diagonals", "all_eight"};
  const auto count = [&](std::string_view kind) {
    return field["bonuses"][kind].number(0, boards::kMostBonuses);
  };
  const auto limit = [&](std::string_view name, int lifted = boards::Limits::kNone) {
    const bool is_set = field.has("limits") && field["limits"].has(name);
    return is_set ? field["limits"][name].number(std::min(lifted, 1), boards::Limits::kNone)
                  : lifted;
  };
  const boards::Rules rules{
      static_cast<boards::Symmetry>(field["symmetry"].choice(kSymmetries)),
      field["clear_beside_centre"].flag(),
      {count("triple_word"), count("double_word"), count("triple_letter"), count("double_letter")},
      {limit("opening"), limit("word"), limit("short_word"), limit("tile"),
       limit("min_opening_tile", 1), limit("clear_flanks", 0)}};
  if (field.fault()) return std::nullopt;
  auto generator = boards::Generator::create(rules);
  if (!generator) field.reject("no board obeys these rules");
  return generator;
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
