// A seeded mutation fuzzer that needs no libFuzzer, and so builds with g++.
#pragma once

#include <sanitizer/common_interface_defs.h>

#include <cinttypes>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

#include "common/rng.hpp"

namespace gridmill::fuzz {

using Bytes = std::vector<std::uint8_t>;

inline std::uint64_t current_round = 0;

inline void report_round() { std::fprintf(stderr, "in round %" PRIu64 "\n", current_round); }

inline void require(bool holds, int line = __builtin_LINE()) {
  if (holds) return;
  std::fprintf(stderr, "the requirement on line %d does not hold\n", line);
  report_round();
  std::abort();
}

// A damaged copy without spare capacity, so that ASan sees a read of one byte too far.
inline Bytes mutated(Bytes bytes, Rng& rng) {
  for (std::uint32_t edits = 1 + rng.below(2) * rng.below(6); edits > 0 && !bytes.empty();
       --edits) {
    const auto size = static_cast<std::uint32_t>(bytes.size());
    const std::uint32_t at = rng.below(size);
    switch (rng.below(12)) {
      case 0:
        bytes.resize(rng.below(2) ? at : at / 4 * 4);
        break;
      case 1:
        bytes.insert(bytes.begin() + at, 1 + rng.below(4), std::uint8_t(rng.next()));
        break;
      case 2:
        bytes[at] = rng.below(2) ? 0xFF : 0;
        break;
      case 3:
      case 4:
        bytes[at] += rng.below(2) ? 1 : -1;
        break;
      case 5:
      case 6:
        bytes[at] = std::uint8_t(rng.next());
        break;
      case 7:  // One 32-bit field over another: a link that is plausible, but wrong.
        for (std::uint32_t from = rng.below(size) / 4 * 4, byte = 0; byte < 4; ++byte) {
          bytes[(at / 4 * 4 + byte) % size] = bytes[(from + byte) % size];
        }
        break;
      default:
        bytes[at] ^= 1 << rng.below(8);
    }
  }
  return {bytes.begin(), bytes.end()};
}

// Calls `round(rng)` as often as the command line says. It returns whether its input was accepted.
template <class Round>
int run(int argc, char** argv, const char* name, Round round) {
  if (argc != 3) {
    std::fprintf(stderr, "usage: %s ROUNDS SEED\n", argv[0]);
    return 2;
  }
  __sanitizer_set_death_callback(report_round);
  const std::uint64_t rounds = std::strtoull(argv[1], nullptr, 10);
  const std::uint64_t seed = std::strtoull(argv[2], nullptr, 10);
  std::uint64_t accepted = 0;
  for (current_round = 0; current_round < rounds; ++current_round) {
    Rng rng(seed, name, current_round);
    accepted += round(rng);
  }
  std::printf("%s: %" PRIu64 " inputs, %" PRIu64 " accepted\n", name, rounds, accepted);
  // If all are refused, or none, half of the reader was never tried.
  return accepted == 0 || accepted == rounds;
}

}  // namespace gridmill::fuzz
