// Reads a .kwg file in place: a DAWG and a GADDAG in one array. See
// docs/reference/dictionary-files.md.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <variant>

#include "lexicon/bytes.hpp"

namespace gridmill::lexicon {

// One entry of the array. Siblings follow each other in tile order.
struct KwgNode {
  static constexpr std::uint32_t kIndexLimit = 1u << 22;
  static constexpr std::uint32_t kIsLast = 1u << 22;
  static constexpr std::uint32_t kEndsWord = 1u << 23;
  static constexpr std::uint8_t kSeparator = 0;

  std::uint32_t bits = 0;

  std::uint32_t first_child() const { return bits % kIndexLimit; }  // 0 if there is none.
  bool is_last() const { return bits & kIsLast; }
  bool ends_word() const { return bits & kEndsWord; }
  std::uint8_t tile() const { return static_cast<std::uint8_t>(bits >> 24); }
};

class Kwg {
 public:
  using Node = std::uint32_t;  // The index of a first sibling; 0 has no arcs.

  // The reader, or what is wrong with the file. Once open, every walk of either graph stays inside
  // `file` and ends, and no tile is above 63. `file` must outlive the reader.
  static std::variant<Kwg, std::string> open(std::span<const std::uint8_t> file);

  std::size_t size() const { return file_.size() / 4; }
  KwgNode operator[](std::size_t index) const { return {load_u32(file_.data() + 4 * index)}; }

  Node root() const { return (*this)[0].first_child(); }
  Node gaddag_root() const { return (*this)[1].first_child(); }
  std::size_t word_count() const { return word_count_; }
  std::uint8_t highest_tile() const { return highest_tile_; }

  template <class Visit>
  void for_each_arc(Node node, Visit visit) const {
    for (bool done = node == 0; !done; ++node) {
      const KwgNode arc = (*this)[node];
      visit(arc.tile(), arc.ends_word(), arc.first_child());
      done = arc.is_last();
    }
  }

  // The sibling with this tile. If there is none, the result has no child and ends no word.
  KwgNode follow(Node node, std::uint8_t tile) const {
    for (bool done = node == 0; !done; ++node) {
      const KwgNode arc = (*this)[node];
      if (arc.tile() == tile) return arc;
      done = arc.is_last();
    }
    return {};
  }

  bool contains(std::span<const std::uint8_t> tiles) const;

  // Whether the GADDAG spells every split of every word of the DAWG, and nothing else.
  bool gaddag_matches_dawg() const;

 private:
  explicit Kwg(std::span<const std::uint8_t> file) : file_(file) {}

  std::optional<std::string> check_nodes();
  std::optional<std::string> check_graphs();

  std::span<const std::uint8_t> file_;
  std::size_t word_count_ = 0;
  std::size_t letter_count_ = 0;
  std::size_t split_count_ = 0;
  std::uint8_t highest_tile_ = 0;
};

}  // namespace gridmill::lexicon
