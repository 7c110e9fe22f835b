#include "lexicon/pack_writer.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "lexicon/crc32.hpp"
#include "lexicon/pack_codes.hpp"
#include "lexicon/pack_layout.hpp"

namespace gridmill::lexicon {
namespace {

using namespace pack;

// Codes decide addresses and addresses decide codes. Further rounds gain next to nothing.
constexpr int kFittingRounds = 3;

void put(std::string& bytes, std::size_t number, std::size_t width) {
  for (; width > 0; --width, number >>= 8) bytes += static_cast<char>(number & 0xFF);
}

std::uint32_t width_of(std::uint32_t number) {
  return (static_cast<std::uint32_t>(std::bit_width(number)) + 7) / 8;
}

struct Encoding {
  std::string arcs;
  std::vector<std::uint32_t> addresses{0};  // By place.
  Census census;
};

// Writes backwards, so that each target has its address before an arc needs it.
Encoding encode(const Layout& layout, const std::vector<Code>& codes) {
  Encoding encoding;
  std::string& bytes = encoding.arcs;
  for (const PlacedArc& arc : std::span(layout.arcs).subspan(1)) {
    const std::uint32_t address = encoding.addresses[arc.target];
    const std::uint32_t distance = encoding.addresses.back() - address;
    const Shape shape{arc.head, width_of(address) & 7, width_of(distance) & 7, arc.shortcut};
    Tally& tally = encoding.census[shape.key()];
    if (tally.arcs == 0) tally = {shape, 0, shortest_code(codes, shape)};
    ++tally.arcs;

    const Code& code = codes[tally.code];
    const std::uint32_t number = code.kind == Kind::kAddress    ? address
                                 : code.kind == Kind::kDistance ? distance
                                                                : arc.shortcut;
    put(bytes, tally.code, 1);
    if (code.head == kHeadFollows) put(bytes, arc.head, 1);
    put(bytes, number - code.base, code.width);
    std::reverse(bytes.end() - code.arc_bytes(), bytes.end());
    encoding.addresses.push_back(static_cast<std::uint32_t>(bytes.size()));
  }
  std::ranges::reverse(bytes);
  return encoding;
}

std::string with_checksum(const std::string& checked) {
  std::string file(kMagic);
  put(file, kVersion, 4);
  put(file, crc32({reinterpret_cast<const std::uint8_t*>(checked.data()), checked.size()}), 4);
  return file + checked;
}

}  // namespace

std::optional<std::string> write_pack(const Automaton& automaton, std::u32string_view alphabet) {
  if (!is_alphabet(alphabet) || automaton.arcs.size() > kMaxArcBytes) return std::nullopt;
  for (std::size_t at = 1; at < automaton.arcs.size(); ++at) {
    const std::size_t tile = automaton.arcs[at].label;
    if (tile == 0 || tile > alphabet.size()) return std::nullopt;
  }
  const auto layout = lay_out(automaton);
  if (!layout) return std::nullopt;

  std::vector<Code> codes{kUniversalCode};
  for (int round = 0; round < kFittingRounds; ++round)
    codes = fit_codes(encode(*layout, codes).census);
  const Encoding encoding = encode(*layout, codes);
  if (encoding.arcs.size() > kMaxArcBytes) return std::nullopt;

  std::string bytes;
  put(bytes, layout->words, 4);
  put(bytes, encoding.arcs.size(), 4);
  put(bytes, alphabet.size(), 2);
  put(bytes, codes.size(), 2);
  put(bytes, layout->shortcuts.size(), 2);
  for (const char32_t letter : alphabet) put(bytes, letter, 4);
  for (const Code& code : codes) {
    put(bytes, code.head, 1);
    put(bytes, static_cast<std::size_t>(code.kind), 1);
    put(bytes, code.width, 1);
    put(bytes, code.base, 2);
  }
  for (const std::uint32_t place : layout->shortcuts) put(bytes, encoding.addresses[place], 4);
  return with_checksum(bytes + encoding.arcs);
}

}  // namespace gridmill::lexicon
