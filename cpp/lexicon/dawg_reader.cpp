#include "lexicon/dawg_reader.hpp"

#include <algorithm>

#include "lexicon/graph_survey.hpp"

namespace gridmill::lexicon {
namespace {

constexpr std::uint32_t kBlock = 256;  // base ^ label never leaves the base's block.

std::variant<DawgUnits, std::string> read_header(std::span<const std::uint8_t> file) {
  using std::to_string;
  const std::uint32_t count = file.size() < 4 ? 0 : load_u32(file.data());
  if (count == 0 || count % kBlock) {
    return "not a .dawg file: expected a unit count that is a positive multiple of 256, found " +
           to_string(count);
  }
  if (const std::uint64_t size = 8 + 6 * std::uint64_t{count}; file.size() != size) {
    return "not a whole .dawg file: its header calls for " + to_string(size) + " bytes, found " +
           to_string(file.size());
  }
  const std::uint8_t* guide = file.data() + 4 + 4 * std::size_t{count};
  if (load_u32(guide) != count) {
    return damaged("expected a guide of " + to_string(count) + " units, found " +
                   to_string(load_u32(guide)));
  }
  return DawgUnits{file.data() + 4, guide + 4, count};
}

// Look-ups ignore the guide and listing follows it, so it must name exactly the arcs that exist.
std::optional<std::string> check_guide(const DawgUnits& units) {
  std::vector<std::uint16_t> arcs_from(units.count);
  for (std::uint32_t unit = 0; unit < units.count; ++unit) {
    const std::uint32_t label = units.label(unit);
    if (label != 0 && label < kBlock) ++arcs_from[unit ^ label];
  }
  std::vector<bool> seen(units.count);
  for (std::vector<std::uint32_t> pending = {0}; !pending.empty();) {
    const std::uint32_t unit = pending.back();
    pending.pop_back();
    const auto fault = [&](const char* what) { return "unit " + std::to_string(unit) + what; };
    const std::uint32_t base = units.base(unit);
    if (base >= units.count) return fault(" points past the end");
    int listed = 0;
    std::uint8_t previous = 0;
    for (std::uint8_t label = units.first_child(unit); label; ++listed) {
      const std::uint32_t child = base ^ label;
      if (label <= previous || units.label(child) != label) return fault(" has a wrong guide");
      if (!seen[child]) pending.push_back(child);
      seen[child] = true;
      previous = label;
      label = units.next_sibling(child);
    }
    if (listed != arcs_from[base]) return fault(" has an arc that the guide leaves out");
  }
  return std::nullopt;
}

}  // namespace

std::variant<Dawg, std::string> Dawg::open(std::span<const std::uint8_t> file) {
  const auto header = read_header(file);
  if (const auto* fault = std::get_if<std::string>(&header)) return *fault;
  const DawgUnits& units = std::get<DawgUnits>(header);
  if (units.ends_word(0)) return damaged("it holds an empty word");
  if (const auto fault = check_guide(units)) return damaged(*fault);

  Dawg dawg(units);
  const auto surveyed = survey(units, dawg.root(), std::size_t{units.count} + 1);
  if (const auto* fault = std::get_if<std::string>(&surveyed)) return damaged(*fault);
  if (std::get<Survey>(surveyed).is_too_large()) return damaged(kTooLarge);
  dawg.word_count_ = std::get<Survey>(surveyed).words;
  if (const auto fault = dawg.find_alphabet()) return damaged(*fault);
  return dawg;
}

std::optional<std::string> Dawg::find_alphabet() {
  std::vector<bool> seen(std::size_t{units_.count} + 1);
  for (std::vector<Node> pending = {root()}; !pending.empty();) {
    const Node node = pending.back();
    pending.pop_back();
    for_each_letter(node, [&](char32_t letter, bool, Node target) {
      if (alphabet_.size() > kMostTiles) return;
      if (alphabet_.find(letter) == alphabet_.npos) alphabet_ += letter;
      if (!seen[target]) pending.push_back(target);
      seen[target] = true;
    });
    if (alphabet_.size() > kMostTiles) return "its words use more than 63 different letters";
  }
  if (alphabet_.find(kNotUtf8) != alphabet_.npos) return "a word is not UTF-8";
  std::sort(alphabet_.begin(), alphabet_.end());
  for (const char32_t letter : alphabet_) spellings_.push_back(to_utf8(letter));
  return std::nullopt;
}

bool Dawg::contains(std::span<const std::uint8_t> tiles) const {
  std::uint32_t unit = 0;
  for (const std::uint8_t tile : tiles) {
    if (tile == 0 || tile > spellings_.size()) return false;
    for (const unsigned char byte : spellings_[tile - 1]) {
      unit = units_.base(unit) ^ byte;
      if (units_.label(unit) != byte) return false;
    }
  }
  return units_.ends_word(unit);
}

}  // namespace gridmill::lexicon
