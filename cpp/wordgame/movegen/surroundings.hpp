// What words have around a run of letters, which a forward graph cannot tell quickly.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "wordgame/movegen/word_graph.hpp"
#include "wordgame/rules/rules.hpp"

namespace gridmill::wordgame {

// By the place where a word starts: the places just past its end, a bit each.
using WordEnds = std::array<std::uint16_t, kSide>;

// Its answers allow too much, never too little: it knows only short runs, and those may share a
// slot.
class Surroundings {
 public:
  explicit Surroundings(const WordGraph& graph);

  // The letters that some word has just before this run.
  LetterSet letters_before(std::span<const Tile> run) const;

  // Strikes out the words that would cover this run, which starts on place `first`, if none of
  // that length has it there.
  void narrow(WordEnds& ends, std::span<const Tile> run, int first) const;

 private:
  class Filler;

  struct Slot {
    LetterSet letters_before = 0;
    // Bit 8b + a: a word has b letters before the run and a after it, where 7 means 7 or more.
    std::uint64_t counts = 0;
  };

  std::vector<Slot> slots_;
};

}  // namespace gridmill::wordgame
