// Each node gets a base of its own, and its arcs go to the units at base ^ label. A reader knows
// an arc by finding its label there, which is why no two nodes may share a base.
#include "lexicon/dawg_writer.hpp"

#include <array>
#include <bit>
#include <utility>

#include "lexicon/bytes.hpp"

namespace gridmill::lexicon {
namespace {

constexpr std::uint32_t kBlockUnits = 256;  // base ^ label never leaves the base's block.
constexpr std::uint32_t kNearLimit = 1u << 21;
constexpr std::uint32_t kMaxUnits = 1u << 29;
constexpr std::uint32_t kUnitEndsWord = 1u << 8;
constexpr std::uint32_t kFarOffset = 1u << 9;
constexpr std::uint32_t kUnused = 1u << 31;  // The value flag: no label matches such a unit.
constexpr std::uint32_t kNoBase = 0;
constexpr std::size_t kSearchWidth = 32;  // In groups of 64 units. Older holes are given up.

// An offset has 21 bits, which count either units or blocks.
bool can_reach(std::uint32_t unit, std::uint32_t base) {
  const std::uint32_t offset = unit ^ base;
  return offset < kNearLimit || offset % kBlockUnits == 0;
}

std::uint32_t encode_offset(std::uint32_t offset) {
  return offset < kNearLimit ? offset << 10 : (offset / kBlockUnits) << 10 | kFarOffset;
}

// Moves bit i to bit i ^ (label % 64).
std::uint64_t xor_positions(std::uint64_t bits, unsigned label) {
  constexpr std::array<std::uint64_t, 6> kLowHalves = {0x5555555555555555, 0x3333333333333333,
                                                       0x0F0F0F0F0F0F0F0F, 0x00FF00FF00FF00FF,
                                                       0x0000FFFF0000FFFF, 0x00000000FFFFFFFF};
  for (unsigned step = 0; step < kLowHalves.size(); ++step) {
    const unsigned width = label & (1u << step);  // With 0, the swap changes nothing.
    bits = (bits & kLowHalves[step]) << width | (bits & ~kLowHalves[step]) >> width;
  }
  return bits;
}

// Hands out bases first-fit, trying 64 at a time.
class Space {
 public:
  Space() {
    add_block();
    take(free_units_, 0);  // The root's unit.
    take(free_bases_, kNoBase);
  }

  std::size_t size() const { return 64 * free_units_.size(); }

  // A base that `parent` can reach and where all of `arcs` fit.
  std::uint32_t claim(std::span<const Arc> arcs, std::uint32_t parent) {
    const std::uint32_t base = find(arcs, parent);
    take(free_bases_, base);
    for (const Arc& arc : arcs) take(free_units_, base ^ arc.label);
    return base;
  }

 private:
  using Bits = std::vector<std::uint64_t>;

  static void take(Bits& bits, std::uint32_t at) { bits[at / 64] &= ~(1ull << at % 64); }

  void add_block() {
    free_units_.resize(free_units_.size() + kBlockUnits / 64, ~0ull);
    free_bases_.resize(free_units_.size(), ~0ull);
  }

  std::uint32_t find(std::span<const Arc> arcs, std::uint32_t parent) {
    while (oldest_ < free_units_.size() &&
           (free_units_[oldest_] == 0 || oldest_ + kSearchWidth < free_units_.size())) {
      ++oldest_;
    }
    const unsigned first_label = arcs.empty() ? 0 : arcs.front().label;
    for (std::size_t group = oldest_;; ++group) {  // An empty block always has room.
      if (group == free_units_.size()) add_block();
      if (free_units_[group] == 0) continue;
      const std::size_t bases = group ^ first_label / 64;
      std::uint64_t fitting = free_bases_[bases];
      for (auto arc = arcs.begin(); fitting && arc != arcs.end(); ++arc) {
        fitting &= xor_positions(free_units_[bases ^ arc->label / 64], arc->label);
      }
      for (; fitting; fitting &= fitting - 1) {
        const auto base = static_cast<std::uint32_t>(64 * bases + std::countr_zero(fitting));
        if (can_reach(parent, base)) return base;
      }
    }
  }

  Bits free_units_;
  Bits free_bases_;
  std::size_t oldest_ = 0;
};

struct Unit {
  std::uint32_t bits = kUnused;
  std::uint8_t first_child = 0;
  std::uint8_t next_sibling = 0;
};

std::string serialize(std::span<const Unit> units) {
  const auto count = static_cast<std::uint32_t>(units.size());
  std::string file(8 + 6 * units.size(), '\0');
  char* out = store_u32(file.data(), count);
  for (const Unit& unit : units) out = store_u32(out, unit.bits);
  out = store_u32(out, count);
  for (const Unit& unit : units) {
    *out++ = static_cast<char>(unit.first_child);
    *out++ = static_cast<char>(unit.next_sibling);
  }
  return file;
}

}  // namespace

std::optional<std::string> write_dawg(const Automaton& automaton) {
  Space space;
  std::vector<Unit> units;
  units.reserve(automaton.arcs.size() + 4 * kBlockUnits);
  units.resize(space.size());
  units[0].bits = 0;
  std::vector<std::uint32_t> bases(automaton.arcs.size(), kNoBase);

  // Depth first mixes wide nodes with the one-arc nodes that fill the holes between them.
  std::vector<std::pair<std::uint32_t, Node>> pending = {{0, automaton.root}};
  while (!pending.empty()) {
    const auto [parent, node] = pending.back();
    pending.pop_back();
    std::uint32_t& base = bases[node];
    if (base == kNoBase || !can_reach(parent, base)) {  // Out of reach, a node is stored again.
      const auto arcs = automaton.arcs_of(node);
      base = space.claim(arcs, parent);
      if (space.size() > kMaxUnits) return std::nullopt;
      units.resize(space.size());
      std::uint8_t sibling = 0;
      for (auto arc = arcs.rbegin(); arc != arcs.rend(); ++arc) {
        const std::uint32_t at = base ^ arc->label;
        units[at] = {arc->label | (arc->ends_word ? kUnitEndsWord : 0), 0, sibling};
        sibling = arc->label;
        pending.emplace_back(at, arc->target);
      }
    }
    units[parent].bits |= encode_offset(parent ^ base);
    units[parent].first_child = automaton.arcs[node].label;
  }
  return serialize(units);
}

}  // namespace gridmill::lexicon
