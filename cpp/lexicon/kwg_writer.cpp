// A run of siblings is held as a linked list, and equal lists are one. A run that is the tail of
// another then needs no room of its own. After its separator the GADDAG goes on exactly as the DAWG
// does, so it is built from the distinct prefixes alone, and not from every split of every word.
#include "lexicon/kwg_writer.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "lexicon/kwg_reader.hpp"

namespace gridmill::lexicon {
namespace {

using List = std::uint32_t;
constexpr List kEmpty = 0;

struct Cell {
  std::uint32_t arc = 0;  // A node's bits, with a List for its child and without kIsLast.
  List rest = kEmpty;

  List child() const { return KwgNode{arc}.first_child(); }
  bool operator==(const Cell&) const = default;
};

// Keeps one copy of each distinct list.
class Lists {
 public:
  List prepend(std::uint8_t tile, bool ends_word, List child, List rest) {
    if (is_full()) return kEmpty;
    const Cell cell{std::uint32_t{tile} << 24 | (ends_word ? KwgNode::kEndsWord : 0) | child, rest};
    List& slot = slot_of(cell);
    if (slot != kEmpty) return slot;
    const List added = slot = static_cast<List>(cells_.size());
    cells_.push_back(cell);
    if (cells_.size() > slots_.size() / 2) grow();
    return added;
  }

  // Each cell takes at least one node, so such lists cannot fit a file.
  bool is_full() const { return cells_.size() == KwgNode::kIndexLimit; }
  std::span<const Cell> cells() const { return cells_; }

 private:
  List& slot_of(const Cell& cell) {
    const std::uint64_t hash = (std::uint64_t{cell.rest} << 32 | cell.arc) * 0x9E3779B97F4A7C15;
    std::size_t at = hash >> (64 - std::countr_zero(slots_.size()));
    while (slots_[at] != kEmpty && cells_[slots_[at]] != cell) at = (at + 1) & (slots_.size() - 1);
    return slots_[at];
  }

  void grow() {
    slots_.assign(2 * slots_.size(), kEmpty);
    for (List list = 1; list < cells_.size(); ++list) slot_of(cells_[list]) = list;
  }

  std::vector<Cell> cells_ = std::vector<Cell>(1);
  std::vector<List> slots_ = std::vector<List>(1024, kEmpty);
};

// The list that starts at each of the automaton's arcs.
std::vector<List> add_dawg(const Automaton& automaton, Lists& lists) {
  std::vector<List> list_at(automaton.arcs.size(), kEmpty);
  for (Node node = 1; node < automaton.arcs.size();) {
    const auto end = static_cast<Node>(node + automaton.arcs_of(node).size());
    List list = kEmpty;
    for (Node at = end; at-- > node;) {
      const Arc& arc = automaton.arcs[at];
      list_at[at] = list = lists.prepend(arc.label, arc.ends_word, list_at[arc.target], list);
    }
    node = end;
  }
  return list_at;
}

class GaddagBuilder {
 public:
  GaddagBuilder(const Automaton& automaton, std::span<const List> dawg, Lists& lists)
      : automaton_(automaton), dawg_(dawg), lists_(lists) {}

  List build() {
    if (lists_.is_full()) return kEmpty;
    add_prefixes(automaton_.root, 0);
    return merge(prefixes_).list;
  }

 private:
  // A letter of the words' trie. Letter 0, the root, stands for the separator.
  struct Letter {
    std::uint32_t before = 0;
    std::uint8_t tile = KwgNode::kSeparator;
  };

  // A prefix that is being read backwards.
  struct Prefix {
    Letter next;
    List endings : 31;
    std::uint32_t is_word : 1;
  };

  struct Merged {
    List list = kEmpty;
    bool ends_word = false;
  };

  void add_prefixes(Node node, std::uint32_t before) {
    for (const Arc& arc : automaton_.arcs_of(node)) {
      letters_.push_back({before, arc.label});
      prefixes_.push_back({letters_.back(), dawg_[arc.target], arc.ends_word});
      add_prefixes(arc.target, static_cast<std::uint32_t>(letters_.size() - 1));
    }
  }

  // The list that follows what all of `group` have read so far.
  Merged merge(std::span<Prefix> group) {
    Merged merged;
    if (lists_.is_full()) return merged;
    std::sort(group.begin(), group.end(),
              [](const Prefix& a, const Prefix& b) { return a.next.tile > b.next.tile; });
    for (auto first = group.begin(); first != group.end();) {
      const std::uint8_t tile = first->next.tile;
      if (tile == KwgNode::kSeparator) {  // Prefixes differ, so only one can run out here.
        merged.ends_word = first->is_word;
        if (first->endings) merged.list = lists_.prepend(tile, false, first->endings, merged.list);
        break;
      }
      auto last = first;
      for (; last != group.end() && last->next.tile == tile; ++last) {
        last->next = letters_[last->next.before];
      }
      const Merged below = merge({std::exchange(first, last), last});
      merged.list = lists_.prepend(tile, below.ends_word, below.list, merged.list);
    }
    return merged;
  }

  const Automaton& automaton_;
  std::span<const List> dawg_;
  Lists& lists_;
  std::vector<Letter> letters_ = std::vector<Letter>(1);
  std::vector<Prefix> prefixes_;
};

// Writes only the lists that are no other's tail, depth first to keep a walk's nodes close.
std::optional<std::string> lay_out(std::span<const Cell> cells, List dawg, List gaddag) {
  std::vector<List> longer(cells.size(), kEmpty);
  for (List list = 1; list < cells.size(); ++list) longer[cells[list].rest] = list;

  std::vector<std::uint32_t> nodes = {dawg | KwgNode::kIsLast, gaddag | KwgNode::kIsLast};
  std::vector<std::uint32_t> index_of(cells.size(), 0);
  for (std::vector<List> pending = {gaddag, dawg}; !pending.empty();) {
    List list = pending.back();
    pending.pop_back();
    if (list == kEmpty || index_of[list] != 0) continue;
    while (longer[list] != kEmpty) list = longer[list];
    for (; list != kEmpty; list = cells[list].rest) {
      if (index_of[list] == 0) index_of[list] = static_cast<std::uint32_t>(nodes.size());
      nodes.push_back(cells[list].arc | (cells[list].rest == kEmpty ? KwgNode::kIsLast : 0));
      pending.push_back(cells[list].child());
    }
    if (nodes.size() > KwgNode::kIndexLimit) return std::nullopt;
  }

  std::string file(4 * nodes.size(), '\0');
  char* out = file.data();
  for (const std::uint32_t node : nodes) {
    const List child = KwgNode{node}.first_child();
    out = store_u32(out, node - child + index_of[child]);
  }
  return file;
}

}  // namespace

std::optional<std::string> write_kwg(const Automaton& automaton) {
  Lists lists;
  const std::vector<List> dawg = add_dawg(automaton, lists);
  const List gaddag = GaddagBuilder(automaton, dawg, lists).build();
  if (lists.is_full()) return std::nullopt;
  return lay_out(lists.cells(), dawg[automaton.root], gaddag);
}

}  // namespace gridmill::lexicon
