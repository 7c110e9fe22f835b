// Queries a `.pack` file in place.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "lexicon/pack_format.hpp"

namespace gridmill::lexicon {

// A view: the bytes must outlive it and must not change.
class Pack {
 public:
  using Node = std::uint32_t;  // An address. Node 0 has no arcs.

  // The dictionary, or what is wrong with it. No walk of an opened file leaves it or loops.
  static std::variant<Pack, std::string> open(std::span<const std::uint8_t> bytes);

  std::u32string_view alphabet() const { return alphabet_; }  // Tile 1 comes first.
  std::uint32_t word_count() const { return word_count_; }
  Node root() const { return root_; }

  bool contains(std::span<const std::uint8_t> tiles) const {
    Node node = root_;
    if (tiles.size() > 2) {
      if (tiles[0] > alphabet_.size() || tiles[1] > alphabet_.size()) return false;
      node = after_pair_[pair_index(tiles[0], tiles[1])];
      tiles = tiles.subspan(2);
    }
    std::uint8_t head = 0;
    for (const std::uint8_t tile : tiles) {
      if (node == 0) return false;
      const std::uint8_t* arc = end_ - node;
      while (((head = head_of(arc)) & pack::kTileMask) != tile) {
        if (head & pack::kLastArc) return false;
        arc = after(arc);
      }
      node = target_of(arc);
    }
    return head & pack::kEndsWord;
  }

  // Calls visit(tile, ends_word, target) for each arc, in no particular order.
  template <class Visit>
  void for_each_arc(Node node, Visit visit) const {
    if (node == 0) return;
    for (const std::uint8_t* arc = end_ - node;; arc = after(arc)) {
      const std::uint8_t head = head_of(arc);
      visit(static_cast<std::uint8_t>(head & pack::kTileMask), (head & pack::kEndsWord) != 0,
            target_of(arc));
      if (head & pack::kLastArc) return;
    }
  }

 private:
  using Problem = std::optional<std::string>;

  Pack() = default;
  Problem read(std::span<const std::uint8_t> bytes);
  Problem find_arcs(std::vector<Node>& addresses) const;
  Problem check_graph() const;
  void index_pairs();

  std::size_t pair_index(std::uint8_t first, std::uint8_t second) const {
    return first * (alphabet_.size() + 1) + second;
  }

  const std::uint8_t* after(const std::uint8_t* arc) const { return arc + arc_bytes_[*arc]; }

  std::uint8_t head_of(const std::uint8_t* arc) const {
    const std::uint8_t head = codes_[*arc].head;
    return head == pack::kHeadFollows ? arc[1] : head;
  }

  // One load serves every width: the header keeps the four bytes before an arc's end in the file.
  std::uint64_t number_of(const std::uint8_t* arc) const {
    const pack::Code& code = codes_[*arc];
    const std::uint8_t* tail = after(arc) - 4;
    const std::uint64_t bytes = std::uint32_t{tail[0]} | std::uint32_t{tail[1]} << 8 |
                                std::uint32_t{tail[2]} << 16 | std::uint32_t{tail[3]} << 24;
    return code.base + (bytes >> (32 - 8 * code.width));
  }

  Node target_of(const std::uint8_t* arc) const {
    const auto number = static_cast<Node>(number_of(arc));
    const pack::Kind kind = codes_[*arc].kind;
    if (kind == pack::Kind::kShortcut) return shortcuts_[number];
    return kind == pack::Kind::kDistance ? static_cast<Node>(end_ - after(arc)) - number : number;
  }

  std::array<pack::Code, pack::kMaxCodes> codes_{};
  std::array<std::uint8_t, pack::kMaxCodes> arc_bytes_{};  // By code; 0 for an undefined one.
  std::vector<Node> shortcuts_;
  std::vector<Node> after_pair_;  // Skips a word's first two nodes, which are the widest.
  std::u32string alphabet_;
  const std::uint8_t* end_ = nullptr;
  Node root_ = 0;
  std::uint32_t word_count_ = 0;
};

}  // namespace gridmill::lexicon
