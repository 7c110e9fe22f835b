// All that computer players know beside the rules and the dictionary.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "wordgame/ai/leave_model.hpp"
#include "wordgame/ai/vocabulary.hpp"

namespace gridmill::wordgame {

// Never changes once it is in use, so threads may share it.
struct Knowledge {
  std::map<std::string, int, std::less<>> settings;  // By dotted name, as in "hard.stuck_penalty".
  LeaveModel leaves;
  Vocabulary vocabulary;

  // 0 for a name that is not there.
  int setting(std::string_view name) const {
    const auto found = settings.find(name);
    return found == settings.end() ? 0 : found->second;
  }
};

// The settings that every bundle has. A new one stays out of this list, since older bundles lack
// it.
std::vector<std::string> required_settings();

}  // namespace gridmill::wordgame
