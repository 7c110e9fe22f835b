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
  Definitions(Library& library, const std::string& language, Fault& fault);

  Definition look_up(std::u32string_view typed) const;
  const std::string& credit() const { return credit_; }  // Of all the language's definitions.

 private:
  bool is_blocked(std::u32string_view tiles) const { return words_ && words_->blocks(tiles); }
  bool is_of_blocked_base(std::u32string_view sense) const;

  const Library& library_;
  Fault& fault_;
  // A release may have been given a later one's blocked words, which its pieces still define.
  const WordList* words_ = nullptr;
  std::string folder_, credit_;
  std::vector<std::string> credits_;  // Those that pieces name by number.
  std::vector<std::string> starts_;   // The first word of each piece. None without the index.
  wordgame::TileSpellings spellings_;
};

}  // namespace gridmill::capi
