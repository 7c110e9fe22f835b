// Incremental construction from sorted words (Daciuk, Mihov, Watson and Watson, 2000). Once a
// word leaves the path of the one before, the rest of that path is final and can be merged.
#include "lexicon/automaton.hpp"

#include <algorithm>
#include <bit>
#include <optional>
#include <utility>

namespace gridmill::lexicon {
namespace {

// Keeps one copy of each distinct node.
class Register {
 public:
  explicit Register(std::size_t words) : slots_(std::bit_ceil(words / 2 + 64)) {
    arcs_.reserve(words + 1);
    arcs_.emplace_back();
  }

  Node intern(std::span<const Arc> node) {
    const std::uint32_t hash = hash_of(node);
    const std::size_t mask = slots_.size() - 1;
    std::size_t at = hash & mask;
    for (; slots_[at].node != kLeaf; at = (at + 1) & mask) {
      // is_last makes nodes of different lengths differ before either runs out.
      if (slots_[at].hash == hash && std::equal(node.begin(), node.end(), &arcs_[slots_[at].node]))
        return slots_[at].node;
    }
    const auto added = static_cast<Node>(arcs_.size());
    for (const Arc& arc : node) arcs_.push_back(arc);
    slots_[at] = {hash, added};
    if (++nodes_ > slots_.size() / 2) grow();
    return added;
  }

  std::vector<Arc> take_arcs() { return std::move(arcs_); }

 private:
  struct Slot {
    std::uint32_t hash = 0;
    Node node = kLeaf;
  };

  static std::uint32_t hash_of(std::span<const Arc> node) {
    std::uint64_t hash = 0;
    for (const Arc& arc : node) {
      hash = (std::rotl(hash, 23) ^ std::bit_cast<std::uint64_t>(arc)) * 0x9E3779B97F4A7C15;
    }
    return static_cast<std::uint32_t>(hash >> 32);
  }

  void grow() {
    const auto old = std::exchange(slots_, std::vector<Slot>(2 * slots_.size()));
    const std::size_t mask = slots_.size() - 1;
    for (const Slot& slot : old) {
      if (slot.node == kLeaf) continue;
      std::size_t at = slot.hash & mask;
      while (slots_[at].node != kLeaf) at = (at + 1) & mask;
      slots_[at] = slot;
    }
  }

  std::vector<Arc> arcs_;
  std::vector<Slot> slots_;
  std::size_t nodes_ = 0;
};

class Builder {
 public:
  explicit Builder(std::size_t words) : register_(words) {}

  // False if `word` sorts before the previous one.
  bool add(std::string_view word) {
    const std::size_t shorter = std::min(word.size(), previous_.size());
    std::size_t shared = 0;
    while (shared < shorter && word[shared] == previous_[shared]) ++shared;
    if (shared == word.size()) return shared == previous_.size();
    if (shared < shorter && label(word[shared]) < label(previous_[shared])) return false;

    close_below(shared);
    open_.push_back({.label = label(word[shared])});
    for (const char letter : word.substr(shared + 1)) {
      starts_.push_back(open_.size());
      open_.push_back({.label = label(letter)});
    }
    open_.back().ends_word = 1;
    previous_ = word;
    return true;
  }

  Automaton finish() {
    close_below(0);
    const Node root = open_.empty() ? kLeaf : close_from(0);
    return {register_.take_arcs(), root};
  }

 private:
  static std::uint8_t label(char letter) { return static_cast<std::uint8_t>(letter); }

  // Leaves the node at `depth` on top of the stack. Past the previous word's end it is a new one.
  void close_below(std::size_t depth) {
    while (starts_.size() > depth) {
      const Node closed = close_from(starts_.back());
      starts_.pop_back();
      open_.back().target = closed;
    }
    if (starts_.size() < depth) starts_.push_back(open_.size());
  }

  Node close_from(std::size_t start) {
    open_.back().is_last = 1;
    const Node node = register_.intern(std::span(open_).subspan(start));
    open_.resize(start);
    return node;
  }

  Register register_;
  std::vector<Arc> open_;            // The arcs of the nodes along the previous word, root first.
  std::vector<std::size_t> starts_;  // Where each of those nodes but the root starts.
  std::string_view previous_;
};

std::optional<Automaton> build_if_sorted(std::span<const std::string_view> words) {
  Builder builder(words.size());
  for (const std::string_view word : words) {
    if (!builder.add(word)) return std::nullopt;
  }
  return builder.finish();
}

}  // namespace

std::size_t Automaton::count_states() const {
  std::vector<bool> seen(2 * arcs.size());
  seen[2 * std::size_t{root}] = true;
  for (const Arc& arc : std::span(arcs).subspan(1)) {
    seen[2 * std::size_t{arc.target} + arc.ends_word] = true;
  }
  return static_cast<std::size_t>(std::count(seen.begin(), seen.end(), true));
}

Automaton build_automaton(std::vector<std::string_view> words) {
  if (auto automaton = build_if_sorted(words)) return std::move(*automaton);
  std::sort(words.begin(), words.end());
  return *build_if_sorted(words);
}

}  // namespace gridmill::lexicon
