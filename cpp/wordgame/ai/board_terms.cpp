#include "wordgame/ai/board_terms.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <initializer_list>

namespace gridmill::wordgame {
namespace {

// Where each table of terms begins. The comments give its dimensions.
constexpr int kKept = 0;                       // Tiles kept.
constexpr int kWordBonus = kKept + 8;          // Bonus, distance, hook or not, fit.
constexpr int kBothBonuses = kWordBonus + 84;  // Word bonus, letter bonus, fit.
constexpr int kHotHook = kBothBonuses + 12;    // Weight, supply of dear tiles.
constexpr int kHookedWord = kHotHook + 30;     // Word bonus, fit; times the word's points.
constexpr int kOwnHook = kHookedWord + 12;     // Fit, gain.
constexpr int kLetterToCross = kOwnHook + 9;   // Word bonus, kind of letter.
constexpr int kLanes = kLetterToCross + 12;    // Room for bingos.
constexpr int kLanesForLeave = kLanes + 14;    // The same; times the leave's points.
static_assert(kLanesForLeave + 14 == kBoardTerms);

// How many of these rising limits the value has reached.
constexpr int band(int value, std::initializer_list<int> limits) {
  int reached = 0;
  for (const int limit : limits) reached += value >= limit;
  return reached;
}

}  // namespace

// An anchor, with the stretch of free places around it.
struct BoardReader::Spot {
  int place, first, last;
  bool is_hook;       // A tile here makes a cross-word.
  int run;            // The tiles beside it in its own line.
  LetterSet letters;  // Those that may go here.
  Supply supply{};
  int fit = 0;        // From 0 to 2: how likely a rack is to have such a letter.
  int room = 0;       // The most tiles that a word here could lay.
  Multiplier near{};  // The best bonuses within a short word's reach.
};

BoardReader::BoardReader(const Rules& rules, const LeaveModel& leaves,
                         const std::array<int, kFaces>& unseen)
    : rules_(rules), leaves_(leaves), by_byte_(rules.letters / 8 + 1) {
  for (const int count : unseen) unseen_ += count;
  for (std::size_t byte = 0; byte < by_byte_.size(); ++byte) {
    for (unsigned bits = 1; bits < 256; ++bits) {
      const auto letter = 8 * byte + std::countr_zero(bits);
      const Supply rest = by_byte_[byte][bits & (bits - 1)];
      const int share = 100 * 256 * unseen[letter] / std::max(unseen_, 1);
      by_byte_[byte][bits] = {rest.tiles + share,
                              rest.points + share * std::max(rules.values[letter] - 2, 0)};
    }
  }
}

std::span<const Term> BoardReader::terms(const Position& position, const Rack& kept, Points leave) {
  terms_.clear();
  LetterSet own = 0;
  for (const Tile face : kept) own |= is_blank(face) ? 0 : only(face);
  int lanes = 0;
  for (int index = 0; index < Position::kLines; ++index) {
    const Line& line = position.line(index);
    const unsigned anchors = position.anchors(line);
    const unsigned free = ~(anchors | line.occupied) & ((1u << kSide) - 1);
    unsigned counted = 0;
    int lane = 0;
    // A gap between two runs takes too few words to matter.
    const unsigned gaps = line.occupied << 1 & line.occupied >> 1;
    for (unsigned rest = anchors & ~gaps; rest; rest &= rest - 1) {
      const Spot spot = spot_at(line, std::countr_zero(rest), free);
      if (spot.is_hook && (spot.letters & own)) add_own_hook(line, spot, kept);
      if (spot.supply.tiles == 0) continue;
      add_word_bonuses(line, spot, counted);
      if (spot.is_hook) add_hook(line, spot);
      if (!spot.is_hook && spot.run == 1) add_letter_to_cross(line, spot);
      if (spot.room >= kRackSize) lane = std::max(lane, spot.fit + 1);
    }
    lanes += lane;
  }
  add(kKept + kept.size());
  add(kLanes + std::min(lanes / 2, 13));
  add(kLanesForLeave + std::min(lanes / 2, 13),
      static_cast<int>(std::clamp<Points>(leave / kEquityPerPoint, -100, 100)));
  return terms_;
}

BoardReader::Supply BoardReader::supply_of(LetterSet letters) const {
  Supply sum;
  for (const auto& sums : by_byte_) {
    sum.tiles += sums[letters & 255].tiles;
    sum.points += sums[letters & 255].points;
    letters >>= 8;
  }
  return {sum.tiles / 256, sum.points / 256};
}

BoardReader::Spot BoardReader::spot_at(const Line& line, int place, unsigned free) const {
  const auto before = [&](unsigned bits) { return std::countl_one(bits << (31 - place) << 1); };
  const auto after = [&](unsigned bits) { return std::countr_one(bits >> (place + 1)); };
  Spot spot{.place = place,
            .first = place - before(free),
            .last = place + after(free),
            .is_hook = line.is_crossed(place),
            .run = before(line.occupied) + after(line.occupied),
            .letters = line.cross_letters[place] & line.extensions[place]};
  spot.supply = supply_of(spot.letters);
  // Many letters can follow a longer run, but few words do.
  spot.fit = band(spot.supply.tiles / std::max(spot.run * spot.run / 2, 1), {10, 35});
  spot.room = spot.last - spot.first + 1;
  if (spot.run == 1 && !spot.is_hook) {
    const unsigned plain = ~line.crossed & ~line.occupied & ((1u << kSide) - 1);
    spot.room += line.has_tile(place + 1) ? after(plain >> 1) : before(plain << 1);
  }
  for (int at = std::max(spot.first, place - 4); at <= std::min(spot.last, place + 4); ++at) {
    spot.near.letter = std::max(spot.near.letter, line.multipliers[at].letter);
    spot.near.word = std::max(spot.near.word, line.multipliers[at].word);
  }
  return spot;
}

// `counted` has the places whose bonus an earlier spot of the line has reached.
void BoardReader::add_word_bonuses(const Line& line, const Spot& spot, unsigned& counted) {
  const int last = std::min(spot.last, spot.place + kRackSize - 1);
  for (int at = std::max(spot.first, spot.place - kRackSize + 1); at <= last; ++at) {
    if (line.multipliers[at].word == 1 || counted >> at & 1) continue;
    counted |= 1u << at;
    const int is_triple = line.multipliers[at].word > 2, distance = std::abs(at - spot.place);
    add(kWordBonus + ((is_triple * 7 + distance) * 2 + spot.is_hook) * 3 + spot.fit);
    if (spot.near.letter > 1 && distance <= 4) {
      add(kBothBonuses + (is_triple * 2 + (spot.near.letter > 2)) * 3 + spot.fit);
    }
  }
}

void BoardReader::add_hook(const Line& line, const Spot& spot) {
  const Multiplier here = line.multipliers[spot.place];
  if (const int weight = here.letter * (spot.near.word + here.word); weight > 2) {
    add(kHotHook + band(weight, {4, 5, 7, 9, 11}) * 5 + band(spot.supply.points, {3, 10, 20, 35}));
  }
  add(kHookedWord + band(here.word, {2, 3}) * 4 + band(spot.supply.tiles, {5, 12, 30}),
      std::min<int>(line.cross_points[spot.place], 100));
}

// A set-up: a good hook that a kept tile fits, and perhaps no other.
void BoardReader::add_own_hook(const Line& line, const Spot& spot, const Rack& kept) {
  int dearest = 0;
  for (const Tile face : kept) {
    if (!is_blank(face) && spot.letters & only(face)) {
      dearest = std::max(dearest, rules_.value(face));
    }
  }
  const Multiplier here = line.multipliers[spot.place];
  const int gain = dearest * here.letter * (spot.near.word + here.word) +
                   line.cross_points[spot.place] * here.word +
                   6 * (spot.near.word - 1 + (spot.room >= kRackSize));
  if (gain >= 14) add(kOwnHook + band(spot.supply.tiles, {3, 12}) * 3 + band(gain, {22, 36}));
}

void BoardReader::add_letter_to_cross(const Line& line, const Spot& spot) {
  if (spot.near.word == 1 && spot.room < kRackSize) return;
  const int beside = spot.place + (line.has_tile(spot.place + 1) ? 1 : -1);
  const Tile letter = letter_of(line.tiles[beside]);
  const int kind = leaves_.is_vowel[letter] ? 0 : 1 + band(rules_.value(letter), {2, 5});
  add(kLetterToCross + band(spot.near.word, {2, 3}) * 4 + kind);
}

void BoardReader::add(int index, int times) {
  terms_.push_back({static_cast<std::int16_t>(index), static_cast<std::int16_t>(times)});
}

}  // namespace gridmill::wordgame
