#include "lexicon/kwg_reader.hpp"

#include <algorithm>
#include <vector>

#include "lexicon/graph_survey.hpp"

namespace gridmill::lexicon {
namespace {

constexpr std::size_t kRoots = 2;

// Whether every word below `part` is below `whole` too.
bool is_within(const Kwg& kwg, Kwg::Node part, Kwg::Node whole) {
  if (part == whole) return true;
  bool within = true;
  kwg.for_each_arc(part, [&](std::uint8_t tile, bool ends_word, Kwg::Node target) {
    const KwgNode twin = kwg.follow(whole, tile);
    within = within && twin.ends_word() >= ends_word && is_within(kwg, target, twin.first_child());
  });
  return within;
}

// Whether the GADDAG has the splits that fall after each longer prefix. `node` follows `prefix`.
bool has_splits(const Kwg& kwg, Kwg::Node node, std::vector<std::uint8_t>& prefix) {
  bool found = true;
  kwg.for_each_arc(node, [&](std::uint8_t tile, bool ends_word, Kwg::Node endings) {
    if (!found) return;
    prefix.push_back(tile);
    KwgNode arc = kwg[1];
    for (auto back = prefix.rbegin(); back != prefix.rend(); ++back) {
      arc = kwg.follow(arc.first_child(), *back);
    }
    const KwgNode separator = kwg.follow(arc.first_child(), KwgNode::kSeparator);
    found = arc.ends_word() == ends_word && is_within(kwg, endings, separator.first_child()) &&
            has_splits(kwg, endings, prefix);
    prefix.pop_back();
  });
  return found;
}

}  // namespace

std::variant<Kwg, std::string> Kwg::open(std::span<const std::uint8_t> file) {
  Kwg kwg(file);
  if (file.size() % 4 || kwg.size() < kRoots || kwg.size() > KwgNode::kIndexLimit) {
    return "not a whole .kwg file: expected 2 to 4,194,304 nodes of 4 bytes, found " +
           std::to_string(file.size()) + " bytes";
  }
  if (kwg[0].tile() != 0 || kwg[1].tile() != 0 || !kwg[0].is_last() || !kwg[1].is_last()) {
    return "not a .kwg file: it does not start with two root nodes";
  }
  if (const auto fault = kwg.check_nodes()) return damaged(*fault);
  if (const auto fault = kwg.check_graphs()) return damaged(*fault);
  return kwg;
}

std::optional<std::string> Kwg::check_nodes() {
  for (std::size_t index = 0; index < size(); ++index) {
    const KwgNode node = (*this)[index];
    const auto fault = [&](const char* what) { return "node " + std::to_string(index) + what; };
    if (node.first_child() >= size() || (!node.is_last() && index + 1 == size())) {
      return fault(" points past the end; is the file cut short?");
    }
    if (node.first_child() == 1) return fault(" points to a root");
    if (node.tile() > kMostTiles) return fault(" has a tile above 63");
    if (!node.is_last() && (*this)[index + 1].tile() <= node.tile()) {
      return fault(" is out of tile order");
    }
    highest_tile_ = std::max(highest_tile_, node.tile());
  }
  return std::nullopt;
}

std::optional<std::string> Kwg::check_graphs() {
  const auto dawg = survey(*this, root(), size());
  if (const auto* fault = std::get_if<std::string>(&dawg)) return *fault;
  const Survey& words = std::get<Survey>(dawg);
  if (words.is_too_large()) return kTooLarge;
  if (words.labels[KwgNode::kSeparator]) return "a word holds the GADDAG's separator";
  const auto gaddag = survey(*this, gaddag_root(), size(), kLongestWord + 1);
  if (const auto* fault = std::get_if<std::string>(&gaddag)) return *fault;
  word_count_ = words.words;
  letter_count_ = words.letters;
  split_count_ = std::get<Survey>(gaddag).words;
  return std::nullopt;
}

bool Kwg::contains(std::span<const std::uint8_t> tiles) const {
  KwgNode arc{root()};
  for (const std::uint8_t tile : tiles) arc = follow(arc.first_child(), tile);
  return arc.ends_word();
}

bool Kwg::gaddag_matches_dawg() const {
  // A word has one split for each letter. If all are there, the count leaves room for no other.
  std::vector<std::uint8_t> prefix;
  return split_count_ == letter_count_ && has_splits(*this, root(), prefix);
}

}  // namespace gridmill::lexicon
