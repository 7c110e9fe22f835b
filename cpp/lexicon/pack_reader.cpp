// Opening a `.pack`: all checks happen here, so that queries need none.
#include "lexicon/pack_reader.hpp"

#include <algorithm>
#include <cstddef>

#include "lexicon/crc32.hpp"

namespace gridmill::lexicon {
namespace {

using namespace pack;
using std::to_string;

// Reads little-endian numbers from bytes that are known to be there.
struct Cursor {
  const std::uint8_t* at;

  template <class Number>
  Number take() {
    std::uint32_t number = 0;
    for (std::size_t byte = 0; byte < sizeof(Number); ++byte) {
      number |= std::uint32_t{*at++} << (8 * byte);
    }
    return static_cast<Number>(number);
  }
};

std::string expected(const std::string& wanted, const std::string& found) {
  return "expected " + wanted + ", found " + found;
}

std::string hex(std::span<const std::uint8_t> bytes) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string text = "bytes";
  for (const std::uint8_t byte : bytes) text += {' ', kDigits[byte / 16], kDigits[byte % 16]};
  return text;
}

std::string bad_arc(Pack::Node address, const std::string& wanted, const std::string& found) {
  return "arc at address " + to_string(address) + ": " + expected(wanted, found);
}

// What lies ahead of an arc: through it, and through the arcs after it in its node.
struct Ahead {
  std::uint64_t tiles = 0;  // A bit each.
  std::uint32_t words = 0;
  std::uint32_t longest = 0;
};

}  // namespace

std::variant<Pack, std::string> Pack::open(std::span<const std::uint8_t> bytes) {
  Pack opened;
  if (auto problem = opened.read(bytes)) return *problem;
  if (auto problem = opened.check_graph()) return *problem;
  opened.index_pairs();
  return opened;
}

Pack::Problem Pack::read(std::span<const std::uint8_t> bytes) {
  if (bytes.size() < kHeaderBytes) {
    return expected("a header of " + to_string(kHeaderBytes) + " bytes", to_string(bytes.size()));
  }
  if (const auto magic = bytes.first(kMagic.size()); !std::ranges::equal(magic, kMagic)) {
    return expected("the magic " + std::string(kMagic), hex(magic));
  }
  Cursor cursor{bytes.data() + kMagic.size()};
  if (const auto version = cursor.take<std::uint32_t>(); version != kVersion) {
    return expected("format version " + to_string(kVersion), to_string(version));
  }
  const auto checksum = cursor.take<std::uint32_t>();
  word_count_ = cursor.take<std::uint32_t>();
  root_ = cursor.take<std::uint32_t>();
  const std::size_t tiles = cursor.take<std::uint16_t>();
  const std::size_t codes = cursor.take<std::uint16_t>();
  const std::size_t shortcuts = cursor.take<std::uint16_t>();

  if (root_ > kMaxArcBytes) {
    return expected("at most " + to_string(kMaxArcBytes) + " bytes of arcs", to_string(root_));
  }
  const std::size_t size = kHeaderBytes + 4 * tiles + kCodeBytes * codes + 4 * shortcuts + root_;
  if (size != bytes.size()) return expected(to_string(size) + " bytes", to_string(bytes.size()));
  if (const auto found = crc32(bytes.subspan(kCheckedFrom)); found != checksum) {
    return expected("checksum " + to_string(checksum), to_string(found));
  }
  end_ = bytes.data() + size;

  if (tiles > kMaxTiles) {
    return expected("at most " + to_string(kMaxTiles) + " tiles", to_string(tiles));
  }
  while (alphabet_.size() < tiles) alphabet_ += cursor.take<char32_t>();
  if (!is_alphabet(alphabet_)) {
    return expected("an alphabet of distinct characters", "a repeated or invalid code point");
  }
  if (codes > kMaxCodes) {
    return expected("at most " + to_string(kMaxCodes) + " codes", to_string(codes));
  }
  for (std::size_t index = 0; index < codes; ++index) {
    const Code code{cursor.take<std::uint8_t>(), cursor.take<Kind>(), cursor.take<std::uint8_t>(),
                    cursor.take<std::uint16_t>()};
    if (code.kind > Kind::kShortcut || code.width > kMaxWidth) {
      return expected("a code of kind 0 to 2 and width 0 to 4",
                      hex({cursor.at - kCodeBytes, kCodeBytes}));
    }
    codes_[index] = code;
    arc_bytes_[index] = code.arc_bytes();
  }
  while (shortcuts_.size() < shortcuts) shortcuts_.push_back(cursor.take<Node>());
  return std::nullopt;
}

// Lists the arcs in file order, and checks that each can be decoded.
Pack::Problem Pack::find_arcs(std::vector<Node>& addresses) const {
  for (const std::uint8_t* arc = end_ - root_; arc != end_; arc = after(arc)) {
    const auto address = static_cast<Node>(end_ - arc);
    const Node length = arc_bytes_[*arc];
    if (length == 0) return bad_arc(address, "a defined code", to_string(*arc));
    if (length > address) return bad_arc(address, to_string(length) + " bytes", "the file's end");

    const std::size_t tile = head_of(arc) & kTileMask;
    if (tile == 0 || tile > alphabet_.size()) {
      return bad_arc(address, "a tile from 1 to " + to_string(alphabet_.size()), to_string(tile));
    }
    // Targets lie after their arcs, which rules out loops.
    const Node rest = address - length;
    const bool is_shortcut = codes_[*arc].kind == Kind::kShortcut;
    const std::uint64_t limit = is_shortcut ? shortcuts_.size() : rest + 1;
    if (number_of(arc) >= limit) {
      return bad_arc(address, "a number below " + to_string(limit), to_string(number_of(arc)));
    }
    if (target_of(arc) > rest) {
      return bad_arc(address, "a target after the arc", to_string(target_of(arc)));
    }
    if (rest == 0 && !(head_of(arc) & kLastArc)) {
      return bad_arc(address, "another arc", "the file's end");
    }
    addresses.push_back(address);
  }
  return std::nullopt;
}

// Works from the end of the file, so that all that an arc leads to is already checked.
Pack::Problem Pack::check_graph() const {
  std::vector<Node> addresses;
  if (auto problem = find_arcs(addresses)) return problem;
  std::ranges::reverse(addresses);

  constexpr std::uint32_t kNoArc = UINT32_MAX;
  std::vector<std::uint32_t> index_at(std::size_t{root_} + 1, kNoArc);
  index_at[0] = 0;
  std::vector<Ahead> ahead(1);
  ahead.reserve(addresses.size() + 1);

  for (const Node address : addresses) {
    const std::uint8_t* arc = end_ - address;
    const std::uint8_t head = head_of(arc);
    const bool ends_word = head & kEndsWord;
    const Node target = target_of(arc);
    if (index_at[target] == kNoArc) {
      return bad_arc(address, "a target where an arc starts", to_string(target));
    }
    if (target == 0 && !ends_word) return bad_arc(address, "a word end or a target", "neither");

    const Ahead below = ahead[index_at[target]];
    const Ahead beside = head & kLastArc ? Ahead{} : ahead.back();
    const std::uint64_t tile = std::uint64_t{1} << (head & kTileMask);
    if (beside.tiles & tile) {
      return bad_arc(address, "distinct tiles", "tile " + to_string(head & kTileMask) + " twice");
    }
    const std::uint64_t words = std::uint64_t{below.words} + beside.words + ends_word;
    if (words > word_count_) return expected(to_string(word_count_) + " words", "more");
    if (below.longest == kMaxWordLength) {
      return expected("words of at most " + to_string(kMaxWordLength) + " tiles", "a longer one");
    }
    index_at[address] = static_cast<std::uint32_t>(ahead.size());
    ahead.push_back({beside.tiles | tile, static_cast<std::uint32_t>(words),
                     std::max(beside.longest, below.longest + 1)});
  }
  if (ahead.back().words != word_count_) {
    return expected(to_string(word_count_) + " words", to_string(ahead.back().words));
  }
  return std::nullopt;
}

void Pack::index_pairs() {
  after_pair_.resize((alphabet_.size() + 1) * (alphabet_.size() + 1));
  for_each_arc(root_, [&](std::uint8_t first, bool, Node node) {
    for_each_arc(node, [&](std::uint8_t second, bool, Node target) {
      after_pair_[pair_index(first, second)] = target;
    });
  });
}

}  // namespace gridmill::lexicon
