#include "wordgame/ai/knowledge.hpp"

namespace gridmill::wordgame {

std::vector<std::string> required_settings() {
  std::vector<std::string> names;
  const auto add = [&](const std::string& level, std::initializer_list<const char*> keys) {
    for (const char* key : keys) names.push_back(level + '.' + key);
  };
  for (const char* level : {"easy", "medium"}) {
    add(level, {"words", "short_length", "short_words", "long_tiles", "long_percent",
                "bingo_percent", "leave_percent", "unranked_span"});
  }
  add("hard", {"leftover_weight", "stuck_penalty", "leader_exchange_percent"});
  add("expert",
      {"candidates", "work", "prior_samples", "noise", "batch", "drop_tenths", "closing_bag",
       "closing_candidates", "closing_work", "closing_prior_samples", "closing_noise", "win_bonus",
       "sure_margin", "endgame_work", "endgame_root_plays", "endgame_inner_plays"});
  return names;
}

}  // namespace gridmill::wordgame
