// The easy and medium levels, which play like people. See docs/reference/ai.md.
#pragma once

#include <cstdint>
#include <string_view>

#include "wordgame/ai/knowledge.hpp"
#include "wordgame/ai/player.hpp"
#include "wordgame/movegen/generator.hpp"

namespace gridmill::wordgame {

class Human : public Player {
 public:
  // `level` names a block of the settings. The knowledge must outlive the player.
  Human(const Knowledge& knowledge, std::string_view level);

  Move choose(const View& view, const Position& position, std::uint64_t seed) override;

 private:
  bool knows(const Spelling& word) const;
  bool spots(const Position& position, const Play& play, std::uint64_t seed) const;
  Move try_tiles(const View& view, const Position& position, const Leaves& leaves);

  const Knowledge& knowledge_;
  int words_, short_length_, short_words_, unranked_span_;
  int long_tiles_, long_percent_, bingo_percent_, leave_percent_;
  Generator generator_;
};

}  // namespace gridmill::wordgame
