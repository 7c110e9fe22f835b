// What a search looks for. A filter is fed a word tile by tile: `step` gives the next state, or
// nothing once no word can follow, and `accepts` says whether a word may end in a state.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "lexicon/alphabet.hpp"
#include "lexicon/graph_survey.hpp"

namespace gridmill::lexicon {

inline constexpr char32_t kBlankLetter = '?';
inline constexpr char32_t kAnyRun = '*';

class PrefixFilter {
 public:
  using State = std::size_t;  // Letters read.

  PrefixFilter(std::u32string_view prefix, const Alphabet& alphabet)
      : prefix_(prefix), alphabet_(alphabet) {}

  State start() const { return 0; }
  bool accepts(State read) const { return read >= prefix_.size(); }

  std::optional<State> step(State read, std::uint8_t tile) const {
    if (read < prefix_.size() && prefix_[read] != alphabet_.letter(tile)) return std::nullopt;
    return read + 1;
  }

 private:
  std::u32string_view prefix_;
  const Alphabet& alphabet_;
};

// Tracks every way of matching at once (shift-and), so many runs cost no more than one.
class PatternFilter {
 public:
  using State = std::uint64_t;  // Bit n: the first n letters and blanks can have been matched.
  static constexpr std::size_t kLongest = 63;

  PatternFilter(std::u32string_view pattern, const Alphabet& alphabet) {
    for (const char32_t symbol : pattern) {
      if (symbol == kAnyRun) {
        may_stay_ |= end_;
      } else {
        (symbol == kBlankLetter ? blanks_ : wanted_[alphabet.tile(symbol)]) |= end_;
        end_ <<= 1;  // Past kLongest it is 0, and nothing is accepted.
      }
    }
  }

  State start() const { return 1; }
  bool accepts(State state) const { return state & end_; }

  std::optional<State> step(State state, std::uint8_t tile) const {
    const State next = (state & (wanted_[tile] | blanks_)) << 1 | (state & may_stay_);
    return next ? std::optional(next) : std::nullopt;
  }

 private:
  std::array<State, kMostTiles + 1> wanted_{};
  State blanks_ = 0;
  State may_stay_ = 0;
  State end_ = 1;
};

// Spends a blank only when the letter itself has run out, so each word is found once.
class RackFilter {
 public:
  struct State {
    std::array<std::uint8_t, kMostTiles + 1> used{};
    std::size_t blanks = 0;
    std::size_t length = 0;
  };

  RackFilter(std::u32string_view rack, bool partial, const Alphabet& alphabet)
      : shortest_(partial ? 0 : rack.size()) {
    for (const char32_t letter : rack) {
      ++(letter == kBlankLetter ? blanks_ : held_[alphabet.tile(letter)]);
    }
  }

  State start() const { return {}; }
  bool accepts(const State& state) const { return state.length >= shortest_; }

  std::optional<State> step(State state, std::uint8_t tile) const {
    if (state.used[tile]++ >= held_[tile] && state.blanks++ == blanks_) return std::nullopt;
    ++state.length;
    return state;
  }

 private:
  std::array<std::size_t, kMostTiles + 1> held_{};
  std::size_t blanks_ = 0;
  std::size_t shortest_;
};

}  // namespace gridmill::lexicon
