// The files that an app has added, and what is made of them on first use.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "capi/field.hpp"
#include "common/messages.hpp"
#include "lexicon/pack_reader.hpp"
#include "wordgame/ai/knowledge.hpp"
#include "wordgame/boards/board_generator.hpp"
#include "wordgame/rules/referee.hpp"

namespace gridmill::capi {

inline constexpr const char* kBoardRulesFile = "wordgame/board_rules.json";
inline constexpr const char* kReviewFile = "wordgame/review.json";
inline constexpr const char* kEditionsFolder = "wordgame/editions/";

inline std::string edition_file(const std::string& language) {
  return kEditionsFolder + language + ".json";
}

// A .pack file, asked in letters: its tile numbers need not be the game's.
struct WordList {
  lexicon::Pack pack;
  lexicon::Alphabet alphabet{pack.alphabet()};
  wordgame::TileSpellings spellings{};  // None, until the language's tiles are added.
  wordgame::WordSet blocked{};          // In the tiles of the pack.

  bool contains(std::u32string_view word) const;  // Never a blocked word.
  bool blocks(std::u32string_view word) const;
};

// One language under one rule set.
struct Game {
  std::string language;
  std::string rules;
  wordgame::Referee referee;
  std::optional<wordgame::Board> own_board;
};

// Under this name, an older edition's library has a file of the current release.
inline std::string newer_name(std::string_view name) { return std::string(name) + ".newer.txt"; }

// Each getter gives null after a fault. What it gives is valid until the next `add`.
class Library {
 public:
  void add(std::string_view name, std::string_view bytes);

  bool has(const std::string& name) const { return files_.contains(name); }
  Document document(const std::string& name, Fault& fault) const;

  // The edition of a language's files; "" if they came without an edition file.
  std::string edition(const std::string& language, Fault& fault);
  bool has_words(const std::string& language) const;
  const WordList* words(const std::string& language, Fault& fault);
  const Game* game(const std::string& language, const std::string& rules, Fault& fault);
  const wordgame::Lexicon* lexicon(const Game& game, Fault& fault);
  const wordgame::Knowledge* knowledge(const Game& game, Fault& fault);
  const boards::Generator* board_generator(Fault& fault);
  // Those of a locale such as "nl-BE", else of its base language, else the English ones. Of several
  // locales, as in an Accept-Language header, the most wanted that has messages wins.
  const Messages* messages_for(std::string_view locales, Fault& fault);

  wordgame::Board fixed_board(const Game& game, Fault& fault) const;

 private:
  struct Language {
    std::string edition;  // Empty until it has been read.
    std::optional<WordList> words;
    std::map<std::string, Game> games;  // By rule set.
    std::unique_ptr<wordgame::Lexicon> lexicon;
    std::optional<wordgame::Vocabulary> vocabulary;
    std::map<std::string, wordgame::Knowledge> knowledge;  // By rule set.
  };

  const Messages* messages(const std::string& language, Fault& fault);
  const wordgame::Vocabulary* vocabulary(const Game& game, Fault& fault);
  std::string withheld(const std::string& language, const char* kind, Fault& fault) const;
  std::string_view file(const std::string& name, Fault& fault) const;
  std::string_view file_or_nothing(const std::string& name) const;

  std::map<std::string, std::string> files_;
  std::map<std::string, Language> languages_;
  std::map<std::string, Messages> messages_;
  std::optional<boards::Generator> board_generator_;
};

}  // namespace gridmill::capi
