// One pass over a graph from an untrusted file, which proves that listing its words will end. A
// cycle would never end, and a few nodes can spell more words than memory holds.
#pragma once

#include <algorithm>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace gridmill::lexicon {

inline constexpr std::size_t kMostTiles = 63;
inline constexpr std::size_t kLongestWord = 255;
inline constexpr std::uint32_t kMostWords = 10'000'000;
inline constexpr std::uint32_t kMostLetters = 15 * kMostWords;  // In all the words together.

struct Survey {
  std::uint32_t words = 0;  // Both counts stop just above kMostLetters.
  std::uint32_t letters = 0;
  std::bitset<256> labels;

  bool is_too_large() const { return words > kMostWords || letters > kMostLetters; }
};

inline constexpr char kTooLarge[] =
    "it spells more than the limit of 10,000,000 words or 150,000,000 letters";

namespace detail {

template <class Graph>
struct Surveyor {
  struct Below {
    std::uint32_t words = 0;  // 0 until the node has been measured.
    std::uint32_t letters = 0;
    std::uint32_t height = 0;
  };

  static std::uint32_t add(std::uint32_t a, std::uint32_t b) {
    return std::min(a + b, kMostLetters + 1);
  }

  Below measure(std::uint32_t node, std::size_t depth) {
    if (depth + known[node].height > longest) fault = "it has a cycle, or an overlong word";
    if (fault || node == 0 || known[node].words) return known[node];
    Below sum;
    graph.for_each_arc(node, [&](std::uint8_t label, bool ends_word, std::uint32_t target) {
      const Below child = measure(target, depth + 1);
      const std::uint32_t words = child.words + ends_word;
      if (words == 0 && !fault) fault = "a path leads to no word";
      sum = {add(sum.words, words), add(sum.letters, child.letters + words),
             std::max(sum.height, child.height + 1)};
      labels[label] = true;
    });
    return known[node] = sum;
  }

  const Graph& graph;
  std::size_t longest;
  std::vector<Below> known;
  std::bitset<256> labels = {};
  const char* fault = nullptr;
};

}  // namespace detail

// What lies below `root`, or what is wrong with it. Every node must be less than `nodes`.
template <class Graph>
std::variant<Survey, std::string> survey(const Graph& graph, std::uint32_t root, std::size_t nodes,
                                         std::size_t longest = kLongestWord) {
  detail::Surveyor<Graph> surveyor{graph, longest, {}};
  surveyor.known.resize(nodes);
  const auto below = surveyor.measure(root, 0);
  if (surveyor.fault) return surveyor.fault;
  return Survey{below.words, below.letters, surveyor.labels};
}

inline std::string damaged(const std::string& cause) { return "damaged dictionary: " + cause; }

}  // namespace gridmill::lexicon
