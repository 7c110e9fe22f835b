#include "lexicon/pack_codes.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <tuple>

namespace gridmill::lexicon::pack {
namespace {

auto fields(const Code& code) { return std::tuple(code.head, code.kind, code.width, code.base); }

// The codes worth considering that can write an arc of this shape.
std::vector<Code> codes_for(Shape shape) {
  std::vector<Code> codes;
  for (const std::uint8_t head : {static_cast<std::uint8_t>(shape.head), kHeadFollows}) {
    for (std::uint8_t width = 0; width <= kMaxWidth; ++width) {
      if (width >= shape.address_width) codes.push_back({head, Kind::kAddress, width, 0});
      if (width >= shape.distance_width) codes.push_back({head, Kind::kDistance, width, 0});
    }
    if (const auto shortcut = static_cast<std::uint16_t>(shape.shortcut); shortcut != kNoShortcut) {
      codes.push_back({head, Kind::kShortcut, 0, shortcut});
      codes.push_back({head, Kind::kShortcut, 1, static_cast<std::uint16_t>(shortcut & 0xFF00)});
    }
  }
  return codes;
}

// Arcs of one shape, and the bytes that each takes with the codes chosen so far.
struct Group {
  std::size_t arcs;
  std::uint8_t bytes;
};

struct Candidate {
  Code code;
  std::vector<Group*> groups;

  std::size_t saving() const {
    std::size_t saved = 0;
    for (const Group* group : groups) {
      if (group->bytes > code.arc_bytes()) saved += group->arcs * (group->bytes - code.arc_bytes());
    }
    return saved;
  }
};

}  // namespace

std::vector<Code> fit_codes(const Census& census) {
  std::vector<Group> groups;
  groups.reserve(census.size());
  // Sorted, so that ties do not depend on the census's hash order.
  std::map<decltype(fields({})), Candidate> candidates;
  for (const auto& [key, tally] : census) {
    groups.push_back({tally.arcs, kUniversalCode.arc_bytes()});
    for (const Code& code : codes_for(tally.shape)) {
      Candidate& candidate = candidates[fields(code)];
      candidate.code = code;
      candidate.groups.push_back(&groups.back());
    }
  }

  // Savings only shrink, so the front of the queue is the best as soon as its figure is current.
  std::multimap<std::size_t, const Candidate*, std::greater<>> queue;
  for (const auto& [key, candidate] : candidates) queue.emplace(candidate.saving(), &candidate);
  std::vector<Code> codes{kUniversalCode};
  while (codes.size() < kMaxCodes && !queue.empty() && queue.begin()->first > kCodeBytes) {
    const auto [promised, best] = *queue.begin();
    queue.erase(queue.begin());
    if (const std::size_t saving = best->saving(); saving < promised) {
      queue.emplace(saving, best);
      continue;
    }
    codes.push_back(best->code);
    for (Group* group : best->groups) group->bytes = std::min(group->bytes, best->code.arc_bytes());
  }
  return codes;
}

std::uint8_t shortest_code(const std::vector<Code>& codes, Shape shape) {
  const auto fits = [shape](const Code& code) {
    if (code.head != shape.head && code.head != kHeadFollows) return false;
    if (code.kind == Kind::kAddress) return code.width >= shape.address_width;
    if (code.kind == Kind::kDistance) return code.width >= shape.distance_width;
    return code.base == (code.width == 0 ? shape.shortcut : shape.shortcut & 0xFF00);
  };
  std::size_t best = 0;
  for (std::size_t index = 1; index < codes.size(); ++index) {
    if (fits(codes[index]) && codes[index].arc_bytes() < codes[best].arc_bytes()) best = index;
  }
  return static_cast<std::uint8_t>(best);
}

}  // namespace gridmill::lexicon::pack
