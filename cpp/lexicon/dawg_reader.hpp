// Reads a .dawg file in place. Its arcs are UTF-8 bytes, which this reader joins into tiles.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "lexicon/bytes.hpp"

namespace gridmill::lexicon {

// The double array and its guide, as a graph of bytes.
struct DawgUnits {
  using Node = std::uint32_t;  // One more than the unit that leads to it; 0 has no arcs.

  const std::uint8_t* units = nullptr;
  const std::uint8_t* guide = nullptr;
  std::uint32_t count = 0;

  std::uint32_t bits(std::uint32_t unit) const { return load_u32(units + 4 * std::size_t{unit}); }
  std::uint32_t label(std::uint32_t unit) const { return bits(unit) & 0x800000FF; }
  bool ends_word(std::uint32_t unit) const { return bits(unit) & 0x100; }
  std::uint32_t base(std::uint32_t unit) const {
    return unit ^ (bits(unit) >> 10) << (bits(unit) & 0x200 ? 8 : 0);
  }
  std::uint8_t first_child(std::uint32_t unit) const { return guide[2 * std::size_t{unit}]; }
  std::uint8_t next_sibling(std::uint32_t unit) const { return guide[2 * std::size_t{unit} + 1]; }
  Node node_after(std::uint32_t unit) const { return first_child(unit) ? unit + 1 : 0; }

  template <class Visit>
  void for_each_arc(Node node, Visit visit) const {
    if (node == 0) return;
    const std::uint32_t from = base(node - 1);
    for (std::uint8_t byte = first_child(node - 1); byte; byte = next_sibling(from ^ byte)) {
      visit(byte, ends_word(from ^ byte), node_after(from ^ byte));
    }
  }
};

class Dawg {
 public:
  using Node = DawgUnits::Node;

  // The reader, or what is wrong with the file. Once it is open, dawg-python can read the file
  // safely too, and its look-ups and its listing agree. `file` must outlive the reader.
  static std::variant<Dawg, std::string> open(std::span<const std::uint8_t> file);

  // The letters that occur, in code point order. The first is tile 1.
  std::u32string_view alphabet() const { return alphabet_; }
  std::size_t word_count() const { return word_count_; }
  Node root() const { return units_.node_after(0); }
  bool contains(std::span<const std::uint8_t> tiles) const;

  template <class Visit>
  void for_each_arc(Node node, Visit visit) const {
    for_each_letter(node, [&](char32_t letter, bool ends_word, Node target) {
      visit(static_cast<std::uint8_t>(alphabet().find(letter) + 1), ends_word, target);
    });
  }

 private:
  static constexpr char32_t kNotUtf8 = 0;

  explicit Dawg(DawgUnits units) : units_(units) {}

  std::optional<std::string> find_alphabet();

  template <class Visit>
  void for_each_letter(Node node, Visit visit) const {
    units_.for_each_arc(node, [&](std::uint8_t byte, bool ends_word, Node target) {
      const int length = std::countl_one(byte);
      if (length == 0) return visit(char32_t{byte}, ends_word, target);
      if (length == 1 || length > 4 || ends_word) return visit(kNotUtf8, false, Node{0});
      finish_letter(target, byte & 0x7F >> length, length, length - 1, visit);
    });
  }

  template <class Visit>
  void finish_letter(Node node, char32_t start, int length, int missing, Visit& visit) const {
    units_.for_each_arc(node, [&](std::uint8_t byte, bool ends_word, Node target) {
      const char32_t letter = start << 6 | (byte & 0x3F);
      if (byte >> 6 != 2 || (missing > 1 && ends_word)) return visit(kNotUtf8, false, Node{0});
      if (missing > 1) return finish_letter(target, letter, length, missing - 1, visit);
      const bool is_scalar = letter <= 0x10FFFF && (letter < 0xD800 || letter > 0xDFFF);
      const bool is_valid = is_scalar && std::ssize(to_utf8(letter)) == length;
      visit(is_valid ? letter : kNotUtf8, ends_word, target);
    });
  }

  DawgUnits units_;
  std::u32string alphabet_;
  std::vector<std::string> spellings_;  // The alphabet in UTF-8.
  std::size_t word_count_ = 0;
};

}  // namespace gridmill::lexicon
