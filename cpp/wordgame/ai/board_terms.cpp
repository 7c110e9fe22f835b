#include "wordgame/ai/board_terms.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace gridmill::wordgame {
namespace {

// Sorts numbers into bands. Band 0 lies below the first limit, and each limit begins the next band.
template <std::size_t Count>
struct Bands {
  int limits[Count];  // Rising.

  constexpr int size() const { return Count + 1; }
  constexpr int of(int value) const {
    int band = 0;
    for (const int limit : limits) band += value >= limit;
    return band;
  }
};
template <class... Limits>
Bands(Limits...) -> Bands<sizeof...(Limits)>;

// Consecutive terms that form a table, whose last dimension varies fastest.
template <std::size_t Dimensions>
struct TermTable {
  int first;
  int sizes[Dimensions];

  constexpr int at(std::array<int, Dimensions> place) const {
    int offset = 0;
    for (std::size_t axis = 0; axis < Dimensions; ++axis)
      offset = offset * sizes[axis] + place[axis];
    return first + offset;
  }
  constexpr int end() const {
    int count = 1;
    for (const int size : sizes) count *= size;
    return first + count;
  }
};

constexpr int kShortReach = 4;  // How many squares from its anchor a short word gets.
constexpr int kCheapTile = 2;   // Only a tile's points above this count in a Supply.
constexpr int kPercent = 100;
constexpr int kSupplyScale = 256;  // Keeps the fractions of a percent until they are summed.
constexpr int kMostTimes = 100;    // Caps a term that counts once for each point.

constexpr Bands kFit{10, 35};  // By the percentage of unseen tiles that may go on a spot.
constexpr Bands kWordFactor{2, 3};

// How many tiles the player keeps.
constexpr TermTable<1> kKept{0, {kRackSize + 1}};

// A word bonus within reach of a spot: by whether it triples, its distance, whether the spot is a
// hook, and the fit.
constexpr int kNoOrYes = 2;
constexpr TermTable<4> kWordBonus{kKept.end(), {kNoOrYes, kRackSize, kNoOrYes, kFit.size()}};

// A word bonus and a letter bonus that one short word covers: by whether each triples, and the fit.
constexpr TermTable<3> kBothBonuses{kWordBonus.end(), {kNoOrYes, kNoOrYes, kFit.size()}};

// A hook where bonuses multiply a tile: by how often the tile counts, and the points of the unseen
// tiles that fit.
constexpr int kPlainHookWeight = 2;  // Without bonuses, a tile counts once in each of its words.
constexpr Bands kHookWeight{4, 5, 7, 9, 11};
constexpr Bands kHookPoints{3, 10, 20, 35};
constexpr TermTable<2> kHotHook{kBothBonuses.end(), {kHookWeight.size(), kHookPoints.size()}};

// Each point of a word that a hook would score again: by the hook's word bonus, and the percentage
// of unseen tiles that fit.
constexpr Bands kHookSupply{5, 12, 30};
constexpr TermTable<2> kHookedWord{kHotHook.end(), {kWordFactor.size(), kHookSupply.size()}};

// A hook for a kept tile: by the percentage of unseen tiles that fit it too, and its rough gain in
// points.
constexpr int kLeastOwnGain = 14;
constexpr int kRestOfWordGain = 6;  // For each step of a word bonus, and for room for a bingo.
constexpr Bands kRivalSupply{3, 12};
constexpr Bands kOwnGain{22, 36};
constexpr TermTable<2> kOwnHook{kHookedWord.end(), {kRivalSupply.size(), kOwnGain.size()}};

// A lone letter to play through: by the word bonus near it, and whether it is a vowel or else the
// consonant's value.
constexpr Bands kConsonantValue{2, 5};
constexpr TermTable<2> kLetterToCross{kOwnHook.end(),
                                      {kWordFactor.size(), 1 + kConsonantValue.size()}};

// How open the board is to bingos: once, and again for each point of the leave. A line with room
// for a bingo adds 1 to 3 lanes, by its best fit.
constexpr int kLanesPerLevel = 2;
constexpr int kLaneLevels = 14;
constexpr TermTable<1> kLanes{kLetterToCross.end(), {kLaneLevels}};
constexpr TermTable<1> kLanesForLeave{kLanes.end(), {kLaneLevels}};

static_assert(kLanesForLeave.end() == kBoardTerms);

// How often a tile on a hook counts in its two words, if the new word reaches the bonus `near`.
constexpr int hook_weight(Multiplier here, Multiplier near) {
  return here.letter * (near.word + here.word);
}

}  // namespace

// An anchor, with the stretch of free places around it.
struct BoardReader::Spot {
  int place, first, last;
  bool is_hook;       // A tile here makes a cross-word.
  int run;            // The tiles beside it in its own line.
  LetterSet letters;  // Those that may go here.
  Supply supply{};
  int fit = 0;        // How likely a rack is to have such a letter, as a band of kFit.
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
      const int share = kPercent * kSupplyScale * unseen[letter] / std::max(unseen_, 1);
      by_byte_[byte][bits] = {rest.tiles + share,
                              rest.points + share * std::max(rules.values[letter] - kCheapTile, 0)};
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
    // Too few words fit a single free square between two tiles for it to matter.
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
  const int lane_level = std::min(lanes / kLanesPerLevel, kLaneLevels - 1);
  const Points leave_points = std::clamp<Points>(leave / kEquityPerPoint, -kMostTimes, kMostTimes);
  add(kKept.at({static_cast<int>(kept.size())}));
  add(kLanes.at({lane_level}));
  add(kLanesForLeave.at({lane_level}), static_cast<int>(leave_points));
  return terms_;
}

BoardReader::Supply BoardReader::supply_of(LetterSet letters) const {
  Supply sum;
  for (const auto& sums : by_byte_) {
    sum.tiles += sums[letters & 255].tiles;
    sum.points += sums[letters & 255].points;
    letters >>= 8;
  }
  return {sum.tiles / kSupplyScale, sum.points / kSupplyScale};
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
  // Few words contain a long run of tiles, so the run's length discounts the supply.
  spot.fit = kFit.of(spot.supply.tiles / std::max(spot.run * spot.run / 2, 1));
  spot.room = spot.last - spot.first + 1;
  if (spot.run == 1 && !spot.is_hook) {
    const unsigned plain = ~line.crossed & ~line.occupied & ((1u << kSide) - 1);
    spot.room += line.has_tile(place + 1) ? after(plain >> 1) : before(plain << 1);
  }
  const int last_near = std::min(spot.last, place + kShortReach);
  for (int at = std::max(spot.first, place - kShortReach); at <= last_near; ++at) {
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
    add(kWordBonus.at({is_triple, distance, spot.is_hook, spot.fit}));
    if (spot.near.letter > 1 && distance <= kShortReach) {
      add(kBothBonuses.at({is_triple, spot.near.letter > 2, spot.fit}));
    }
  }
}

void BoardReader::add_hook(const Line& line, const Spot& spot) {
  const Multiplier here = line.multipliers[spot.place];
  if (const int weight = hook_weight(here, spot.near); weight > kPlainHookWeight) {
    add(kHotHook.at({kHookWeight.of(weight), kHookPoints.of(spot.supply.points)}));
  }
  add(kHookedWord.at({kWordFactor.of(here.word), kHookSupply.of(spot.supply.tiles)}),
      std::min<int>(line.cross_points[spot.place], kMostTimes));
}

// Adds a set-up: a hook where a kept tile would score well on the player's next turn.
void BoardReader::add_own_hook(const Line& line, const Spot& spot, const Rack& kept) {
  int dearest = 0;
  for (const Tile face : kept) {
    if (!is_blank(face) && spot.letters & only(face)) {
      dearest = std::max(dearest, rules_.value(face));
    }
  }
  const Multiplier here = line.multipliers[spot.place];
  const int gain = dearest * hook_weight(here, spot.near) +
                   line.cross_points[spot.place] * here.word +
                   kRestOfWordGain * (spot.near.word - 1 + (spot.room >= kRackSize));
  if (gain < kLeastOwnGain) return;
  add(kOwnHook.at({kRivalSupply.of(spot.supply.tiles), kOwnGain.of(gain)}));
}

void BoardReader::add_letter_to_cross(const Line& line, const Spot& spot) {
  if (spot.near.word == 1 && spot.room < kRackSize) return;
  const int beside = spot.place + (line.has_tile(spot.place + 1) ? 1 : -1);
  const Tile letter = letter_of(line.tiles[beside]);
  const int kind = leaves_.is_vowel[letter] ? 0 : 1 + kConsonantValue.of(rules_.value(letter));
  add(kLetterToCross.at({kWordFactor.of(spot.near.word), kind}));
}

void BoardReader::add(int index, int times) {
  terms_.push_back({static_cast<std::int16_t>(index), static_cast<std::int16_t>(times)});
}

}  // namespace gridmill::wordgame
