#include "wordgame/movegen/rack_subsets.hpp"

#include <algorithm>

namespace gridmill::wordgame {
namespace {

bool may_be_word(const Subset& subset, const AnagramTable* table) {
  return !table || table->shelf(subset.size).may_spell(subset.key, subset.blanks);
}

}  // namespace

void SubsetGroup::add(const Subset& subset) {
  const Points equity = kEquityPerPoint * subset.points + subset.leave;
  best_equity_ = empty() ? equity : std::max(best_equity_, equity);
  most_points_ = empty() ? subset.points : std::max<Points>(most_points_, subset.points);
  subsets_[count_++] = subset;
}

void RackSubsets::reset(const Rack& rack, const Rules& rules, const Leaves& leaves,
                        const AnagramTable* table) {
  rack_ = rack;
  letter_in_.fill(0);
  slots_of_.fill(0);
  std::array<Subset, 1 << kRackSize> subsets;
  subsets[0] = {};
  int count = 1, first_with_previous = 0;
  for (int slot = 0; slot < rack.size(); ++slot) {
    const Tile face = rack[slot];
    const auto value = static_cast<std::int16_t>(rules.value(face));
    const auto bit = static_cast<std::uint8_t>(1 << slot);
    for (unsigned lower = 0; lower < bit; ++lower) {
      highest_value_[bit | lower] = std::max(highest_value_[lower], value);
    }
    // A repeated tile joins only the subsets that hold its twin, so no choice is listed twice.
    const int first = slots_of_[face] ? first_with_previous : 0;
    first_with_previous = count;
    for (int index = first; index < first_with_previous; ++index) {
      Subset& subset = subsets[count++] = subsets[index];
      subset.key += is_blank(face) ? 0 : kLetterKeys[face];
      subset.points += value;
      subset.slots |= bit;
      subset.blanks += is_blank(face);
      ++subset.size;
    }
    slots_of_[face] |= bit;
    if (!is_blank(face)) letter_in_[slot] = only(face);
  }

  for (auto& groups : groups_) {
    for (SubsetGroup& group : groups) group.clear();
  }
  for (int index = 1; index < count; ++index) {
    Subset& subset = subsets[index];
    subset.leave = leaves[all_slots() ^ subset.slots];
    groups_[false][subset.size].add(subset);
    if (may_be_word(subset, table)) groups_[true][subset.size].add(subset);
  }
}

}  // namespace gridmill::wordgame
