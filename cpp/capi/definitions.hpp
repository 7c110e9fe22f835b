// Looks up what words mean, in the pieces that an app has added.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "capi/library.hpp"

namespace gridmill::capi {

struct Definition {
  std::string needs;  // A file that the app has not added. If there is one, the rest is empty.
  std::string word{};
  std::optional<std::string> headword{};  // Nothing for a word without a definition.
  Json senses = Json::list();
  std::string credit{};

  Json to_json() const;
};

// The library and the fault must outlive it.
class Definitions {
 public:
  Definitions(const Library& library, const std::string& language, Fault& fault);

  Definition look_up(std::u32string_view typed) const;
  const std::string& credit() const { return credit_; }  // Of all the language's definitions.

 private:
  const Library& library_;
  Fault& fault_;
  std::string folder_, credit_;
  std::vector<std::string> credits_;  // Those that pieces name by number.
  std::vector<std::string> starts_;   // The first word of each piece. None without the index.
  wordgame::TileSpellings spellings_;
};

}  // namespace gridmill::capi
