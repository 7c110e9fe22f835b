// Tiles and racks.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace gridmill::wordgame {

// A letter is 1 to 63, in the order of the alphabet. A blank is kBlank on a rack or in the bag, and
// `letter | kBlank` on the board.
using Tile = std::uint8_t;
inline constexpr Tile kNoTile = 0;
inline constexpr Tile kBlank = 64;
inline constexpr int kFaces = kBlank + 1;  // The size of an array indexed by face.
inline constexpr int kRackSize = 7;

constexpr bool is_blank(Tile tile) { return tile & kBlank; }
constexpr Tile letter_of(Tile tile) { return tile & (kBlank - 1); }
constexpr Tile face_of(Tile tile) { return is_blank(tile) ? kBlank : tile; }

// Bit n stands for letter n.
using LetterSet = std::uint64_t;
inline constexpr LetterSet kAnyLetter = ~LetterSet{1};
constexpr LetterSet only(Tile letter) { return LetterSet{1} << letter; }

// Up to seven faces, always in tile order with the blanks last.
class Rack {
 public:
  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  Tile operator[](int slot) const { return faces_[slot]; }
  const Tile* begin() const { return faces_.data(); }
  const Tile* end() const { return begin() + size_; }
  int count(Tile face) const { return static_cast<int>(std::count(begin(), end(), face)); }

  // False, with nothing changed, if the rack is full.
  bool add(Tile face) {
    if (size_ >= kRackSize) return false;
    int slot = size_++;
    for (; slot > 0 && faces_[slot - 1] > face; --slot) faces_[slot] = faces_[slot - 1];
    faces_[slot] = face;
    return true;
  }

  // False, with nothing changed, if the rack lacks this face.
  bool remove(Tile face) {
    const auto slot = std::find(begin(), end(), face) - begin();
    if (slot == size_) return false;
    for (auto next = slot + 1; next < kRackSize; ++next) faces_[next - 1] = faces_[next];
    faces_.back() = kNoTile;
    --size_;
    return true;
  }

  friend bool operator==(const Rack&, const Rack&) = default;

 private:
  std::array<Tile, kRackSize> faces_{};
  std::uint8_t size_ = 0;
};

// A value for each choice of a rack's slots. Bit n of the index stands for slot n.
template <class Value>
using BySlots = std::array<Value, 1 << kRackSize>;

// Given the sums for all choices of the lower slots, fills in those that also have this slot.
template <class Value, class Term>
void add_slot(BySlots<Value>& sums, int slot, Term term) {
  Value* const with_slot = &sums[1 << slot];
  for (int lower = 0; lower < 1 << slot; ++lower)
    with_slot[lower] = static_cast<Value>(sums[lower] + term);
}

// What it is worth to keep some of a rack's tiles, in hundredths of a point. The index has the
// slots that are kept. Of equal tiles, a play uses those in the lowest slots.
using Leaves = BySlots<std::int32_t>;
inline constexpr Leaves kNoLeaves{};

}  // namespace gridmill::wordgame
