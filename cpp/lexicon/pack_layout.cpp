// Nodes that many arcs lead to go at the end of the file, where addresses are short. The others
// follow their parent, where distances are (Daciuk and Weiss, "Smaller representation of finite
// state automata", 2011).
#include "lexicon/pack_layout.hpp"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <utility>

#include "lexicon/pack_codes.hpp"

namespace gridmill::lexicon::pack {
namespace {

constexpr std::size_t kPopularArcs = 32000;    // About as many as two-byte addresses reach.
constexpr std::uint32_t kPopularParents = 3;   // With fewer, a node is best beside a parent.
constexpr std::uint32_t kShortcutParents = 5;  // With fewer, an entry costs more than it saves.

class Planner {
 public:
  explicit Planner(const Automaton& automaton)
      : automaton_(automaton), nodes_(automaton.arcs.size() + 1) {
    for (Node node = 1; node < automaton.arcs.size();) {
      const auto arcs = automaton.arcs_of(node);
      Facts& facts = nodes_[node];
      for (const Arc& arc : arcs) {
        facts.words += words_through(arc);
        facts.longest = std::max(facts.longest, nodes_[arc.target].longest + 1);
        if (++nodes_[arc.target].parents == kPopularParents && arc.target != kLeaf) {
          popular_.push_back(arc.target);
        }
      }
      node += static_cast<Node>(arcs.size());
    }
    std::ranges::stable_sort(popular_, std::greater{},
                             [&](Node node) { return nodes_[node].parents; });
  }

  std::optional<Layout> plan() && {
    if (nodes_[automaton_.root].longest > kMaxWordLength) return std::nullopt;
    layout_.words = nodes_[automaton_.root].words;
    layout_.arcs.emplace_back();

    std::vector<Node> shortcuts;
    for (const Node node : popular_) {
      if (shortcuts.size() == kShortcuts || nodes_[node].parents < kShortcutParents) break;
      nodes_[node].shortcut = static_cast<std::uint16_t>(shortcuts.size());
      shortcuts.push_back(node);
    }
    for (const Node node : popular_) {
      if (layout_.arcs.size() < kPopularArcs) place(node);
    }
    place(automaton_.root);
    for (const Node node : shortcuts) layout_.shortcuts.push_back(nodes_[node].place);
    return std::move(layout_);
  }

 private:
  struct Facts {
    std::uint32_t words = 0;
    std::uint32_t longest = 0;
    std::uint32_t parents = 0;
    std::uint32_t place = 0;
    std::uint16_t shortcut = kNoShortcut;
  };

  std::uint32_t words_through(const Arc& arc) const {
    return arc.ends_word + nodes_[arc.target].words;
  }
  bool is_placed(Node node) const { return node == kLeaf || nodes_[node].place != 0; }

  void place(Node node) {
    if (is_placed(node)) return;
    // Look-ups scan a node from its start, so the arcs with most words go first.
    const auto sorted = automaton_.arcs_of(node);
    std::vector<Arc> arcs(sorted.begin(), sorted.end());
    std::ranges::sort(arcs, std::greater{},
                      [&](const Arc& arc) { return std::pair(words_through(arc), arc.label); });

    // The child placed last directly follows the node. From the last arc, its distance is 0.
    auto adjacent = arcs.end();
    for (auto arc = arcs.begin(); arc != arcs.end(); ++arc) {
      place(arc->target);
      if (nodes_[arc->target].place + 1 == layout_.arcs.size()) adjacent = arc;
    }
    if (adjacent != arcs.end()) std::rotate(adjacent, adjacent + 1, arcs.end());

    std::ranges::reverse(arcs);
    for (const Arc& arc : arcs) {
      const int flags = (arc.ends_word ? kEndsWord : 0) | (&arc == &arcs.front() ? kLastArc : 0);
      const Facts& target = nodes_[arc.target];
      layout_.arcs.push_back(
          {target.place, target.shortcut, static_cast<std::uint8_t>(arc.label | flags)});
    }
    nodes_[node].place = static_cast<std::uint32_t>(layout_.arcs.size() - 1);
  }

  const Automaton& automaton_;
  std::vector<Facts> nodes_;   // By Node.
  std::vector<Node> popular_;  // Most parents first.
  Layout layout_;
};

}  // namespace

std::optional<Layout> lay_out(const Automaton& automaton) { return Planner(automaton).plan(); }

}  // namespace gridmill::lexicon::pack
