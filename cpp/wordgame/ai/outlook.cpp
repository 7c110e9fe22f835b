#include "wordgame/ai/outlook.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace gridmill::wordgame {
namespace {

constexpr int kFractionBits = 16;
constexpr Points kOne = Points{1} << kFractionBits;

// Two to the power of `exponent`, both in fixed point. A parabola stands in between whole powers.
Points power_of_two(Points exponent) {
  const Points whole = exponent >> kFractionBits, part = exponent & (kOne - 1);
  const Points power = kOne + (part * (43'024 + (part * 22'512 >> kFractionBits)) >> kFractionBits);
  return whole >= 0 ? power << whole : power >> -whole;
}

}  // namespace

Points square_root(Points square) {
  Points root = 0;
  for (Points bit = Points{1} << 30; bit > 0; bit >>= 1) {
    if ((root + bit) * (root + bit) <= square) root += bit;
  }
  return root;
}

const Outlook& Outlook::untrained() {
  static const Outlook outlook{.turn = 1300, .variance_at_end = 600, .variance_per_tile = 80};
  return outlook;
}

Points Outlook::worth_of(std::span<const Term> board_terms) const {
  Points sum = 0;
  for (const Term term : board_terms) sum += Points{board[term.index]} * term.times;
  return sum;
}

// A logistic curve is closest to a normal one if it doubles the odds every 0.41 deviations.
Points Outlook::doubling(int bag_size) const {
  return std::max<Points>(
      square_root(41 * 41 * (variance_at_end + Points{variance_per_tile} * bag_size)), 1);
}

void add_draws(Leaves& leaves, const LeaveModel& model, const Rules& rules, const View& view) {
  const int unseen = std::max(std::reduce(view.unseen.begin(), view.unseen.end()), 1);
  const int all = std::max(std::reduce(rules.counts.begin(), rules.counts.end()), 1);
  // One drawn tile's gain: on its own, through being a vowel, and beside each tile of the rack.
  Points alone = 0, vowels = 0;
  std::array<Points, kRackSize> beside{};
  for (Tile face = 1; face < kFaces; face = face == rules.letters ? kBlank : face + 1) {
    const Points surplus = kOne * view.unseen[face] / unseen - kOne * rules.counts[face] / all;
    alone += surplus * model.copies[face][0];
    vowels += surplus * model.is_vowel[face];
    for (int slot = 0; slot < view.rack.size(); ++slot) {
      // Only one order of two faces has a term, and a face with itself has none.
      const Tile held = view.rack[slot];
      const int second_copy = (held == face) * (model.copies[face][1] - model.copies[face][0]);
      beside[slot] += surplus * (model.pairs[held][face] + model.pairs[face][held] + second_copy);
    }
  }

  const RackShape shape(view.rack, model);
  BySlots<Points> gains;
  BySlots<std::uint8_t> sizes;
  gains[0] = alone, sizes[0] = 0;
  for (int slot = 0; slot < view.rack.size(); ++slot) {
    add_slot(gains, slot, beside[slot] * (shape.earlier_copies[slot] == 0));
    add_slot(sizes, slot, 1);
  }
  for (unsigned slots = 0; slots + 1 < 1u << view.rack.size(); ++slots) {
    const int kept_vowels = shape.vowels[slots], kept_consonants = shape.consonants[slots];
    const Points vowel_gain = model.balance[kept_vowels + 1][kept_consonants] -
                              model.balance[kept_vowels][kept_consonants + 1];
    const Points gain = gains[shape.packed[slots]] + vowels * vowel_gain;
    const int drawn = std::min(view.rack.size() - sizes[slots], view.bag_size);
    leaves[slots] += static_cast<std::int32_t>(gain * drawn >> kFractionBits);
  }
}

void add_timing(Leaves& leaves, const Outlook& outlook, const View& view) {
  if (view.players != 2 || view.bag_size > Outlook::kTimedBag) return;
  for (unsigned slots = 0; slots + 1 < 1u << view.rack.size(); ++slots) {
    leaves[slots] += outlook.timing[view.bag_size - 1][view.rack.size() - std::popcount(slots) - 1];
  }
}

Points chance_of(int seat, std::span<const Points> standings, Points doubling) {
  constexpr Points kMostDoublings = 24;
  Points weights = 0;
  for (const Points standing : standings) {
    const Points most = kMostDoublings * doubling;
    weights += power_of_two(kOne * std::clamp(standing - standings[seat], -most, most) / doubling);
  }
  return kCertain * kOne / weights;
}

}  // namespace gridmill::wordgame
