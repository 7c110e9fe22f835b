#include "lexicon/dictionary.hpp"

#include <algorithm>
#include <vector>

#include "lexicon/word_filters.hpp"

namespace gridmill::lexicon {
namespace {

// A depth-first walk in code point order, which leaves a branch as soon as the filter does.
template <class Graph, class Filter>
class Walk {
 public:
  Walk(const Graph& graph, const Alphabet& alphabet, const Filter& filter, std::size_t limit)
      : graph_(graph), alphabet_(alphabet), filter_(filter), left_(limit) {
    for (const char32_t letter : alphabet.letters()) spellings_.push_back(to_utf8(letter));
  }

  std::string run() && {
    descend(graph_.root(), filter_.start());
    return std::move(found_);
  }

 private:
  struct Branch {
    std::uint32_t target;
    std::uint8_t tile;
    bool ends_word;
  };

  void descend(std::uint32_t node, const typename Filter::State& state) {
    const std::size_t first = branches_.size();
    graph_.for_each_arc(node, [&](std::uint8_t tile, bool ends_word, std::uint32_t target) {
      branches_.push_back({target, tile, ends_word});
    });
    std::sort(branches_.begin() + first, branches_.end(), [&](Branch a, Branch b) {
      return alphabet_.letter(a.tile) < alphabet_.letter(b.tile);
    });
    for (std::size_t at = first; at < branches_.size() && left_ > 0; ++at) {
      const Branch branch = branches_[at];
      const auto next = filter_.step(state, branch.tile);
      if (!next) continue;
      const std::size_t length = word_.size();
      for (const char byte : spellings_[branch.tile - 1]) word_.push_back(byte);
      if (branch.ends_word && filter_.accepts(*next)) {
        found_.append(word_).push_back('\0');
        --left_;
      }
      if (branch.target != 0) descend(branch.target, *next);
      word_.erase(length);
    }
    branches_.resize(first);
  }

  const Graph& graph_;
  const Alphabet& alphabet_;
  const Filter& filter_;
  std::size_t left_;
  std::vector<std::string> spellings_;
  std::vector<Branch> branches_;  // Of every node along the current word.
  std::string word_;
  std::string found_;
};

// The format itself allows more words than a listing could hold.
bool is_too_large(const Pack& pack) {
  if (pack.word_count() <= kMostLetters / kLongestWord) return false;
  const auto surveyed = survey(pack, pack.root(), std::size_t{pack.root()} + 1);
  return !std::holds_alternative<Survey>(surveyed) || std::get<Survey>(surveyed).is_too_large();
}

}  // namespace

std::variant<Dictionary, std::string> Dictionary::open(std::span<const std::uint8_t> file,
                                                       Format format,
                                                       std::u32string_view alphabet) {
  if (format == Format::kDawg) {
    const auto opened = Dawg::open(file);
    if (const auto* fault = std::get_if<std::string>(&opened)) return *fault;
    return Dictionary(std::get<Dawg>(opened), std::get<Dawg>(opened).alphabet());
  }
  if (format == Format::kPack) {
    const auto opened = Pack::open(file);
    if (const auto* fault = std::get_if<std::string>(&opened)) {
      return "not a sound .pack file: " + *fault;
    }
    if (is_too_large(std::get<Pack>(opened))) return damaged(kTooLarge);
    return Dictionary(std::get<Pack>(opened), std::get<Pack>(opened).alphabet());
  }
  const auto opened = Kwg::open(file);
  if (const auto* fault = std::get_if<std::string>(&opened)) return *fault;
  const Kwg& kwg = std::get<Kwg>(opened);
  if (alphabet.size() > kMostTiles) return "an alphabet has at most 63 letters";
  if (kwg.highest_tile() > alphabet.size()) {
    return "it needs an alphabet of at least " + std::to_string(kwg.highest_tile()) +
           " letters, not " + std::to_string(alphabet.size()) +
           "; a .kwg file names none, so give its language (--lang)";
  }
  return Dictionary(kwg, alphabet);
}

std::size_t Dictionary::word_count() const {
  return std::visit([](const auto& graph) -> std::size_t { return graph.word_count(); }, graph_);
}

bool Dictionary::contains(std::span<const std::uint8_t> tiles) const {
  return std::visit([&](const auto& graph) { return graph.contains(tiles); }, graph_);
}

template <class Filter>
std::string Dictionary::search(const Filter& filter, std::size_t limit) const {
  return std::visit([&](const auto& graph) { return Walk(graph, alphabet_, filter, limit).run(); },
                    graph_);
}

std::string Dictionary::starting_with(std::u32string_view prefix, std::size_t limit) const {
  return search(PrefixFilter(prefix, alphabet_), limit);
}

std::string Dictionary::matching(std::u32string_view pattern) const {
  return search(PatternFilter(pattern, alphabet_));
}

std::string Dictionary::anagrams(std::u32string_view rack, bool partial) const {
  return search(RackFilter(rack, partial, alphabet_));
}

}  // namespace gridmill::lexicon
