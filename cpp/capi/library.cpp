#include "capi/library.hpp"

#include <algorithm>
#include <utility>

#include "capi/bundle_json.hpp"
#include "capi/utf8.hpp"
#include "wordgame/ai/reading.hpp"

namespace gridmill::capi {
namespace {

using namespace wordgame;

// The anagram table of a longer list would take more memory than a phone should spare, and seconds
// to make. One move at a time is quick enough without it.
constexpr std::uint32_t kMostWordsWithTable = 1'000'000;

// A web server's error page must not pass for a list without slurs.
bool is_word_list(std::string_view text, const Referee& referee) {
  const auto letters = decode(text);
  return letters && std::ranges::all_of(*letters, [&](char32_t letter) {
           return letter == '\n' || letter == '\r' ||
                  referee.alphabet().tile(letter) != lexicon::Alphabet::kNoTile;
         });
}

std::optional<lexicon::Pack> open_pack(const std::string& name, std::string_view bytes,
                                       Fault& fault) {
  if (fault) return std::nullopt;
  auto opened =
      lexicon::Pack::open({reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()});
  if (auto* pack = std::get_if<lexicon::Pack>(&opened)) return std::move(*pack);
  fault.bad_file(name, *std::get_if<std::string>(&opened));
  return std::nullopt;
}

std::string pack_name(const std::string& language) { return "dictionaries/" + language + ".pack"; }

IsWord look_up_in(const WordList& words, const std::u32string& alphabet) {
  return [&words, alphabet](std::span<const Tile> tiles) {
    std::u32string word;
    for (const Tile tile : tiles) word += alphabet[tile - 1];
    return words.contains(word);
  };
}

}  // namespace

bool WordList::contains(std::u32string_view word) const {
  std::vector<std::uint8_t> tiles;
  for (const char32_t letter : word) {
    tiles.push_back(alphabet.tile(letter));
    if (tiles.back() == kNoTile) return false;
  }
  return pack.contains(tiles) && !blocked.contains(Spelling(tiles.begin(), tiles.end()));
}

bool WordList::blocks(std::u32string_view word) const {
  Spelling tiles;
  for (const char32_t letter : word) tiles += static_cast<char>(alphabet.tile(letter));
  return blocked.contains(tiles);
}

void Library::add(std::string_view name, std::string_view bytes) {
  if (name.starts_with("messages/")) {
    files_[std::string(name)] = bytes;
    messages_.clear();
    return;
  }
  if (name.starts_with("definitions/")) {
    files_[std::string(name)] = bytes;
    return;
  }
  if (!name.starts_with("wordgame/") && !name.ends_with(".pack")) return;
  const auto [place, is_new] = files_.try_emplace(std::string(name));
  // The AI's lists and the edition are optional, and so are the tiles for a look-up: something may
  // have been made without this file.
  if (!is_new || name.ends_with(".txt") || name.starts_with("wordgame/tiles/") ||
      name.starts_with(kEditionsFolder)) {
    languages_.clear();
    board_generator_.reset();
  }
  place->second = bytes;
}

std::string Library::edition(const std::string& language, Fault& fault) {
  const std::string name = edition_file(language);
  if (!has(name)) return "";
  std::string& kept = languages_[language].edition;
  if (!kept.empty()) return kept;
  const Document edition = document(name, fault);
  const Field root = in_known_format(edition.root());
  if (const std::string found = root["language"].text(); found != language) {
    root.reject("holds the edition of " + in_quotes(found));
  }
  const std::string read = read_edition(root["edition"]);
  if (!fault) kept = read;
  return read;
}

bool Library::has_words(const std::string& language) const { return has(pack_name(language)); }

const WordList* Library::words(const std::string& language, Fault& fault) {
  const std::string name = pack_name(language);
  const std::string_view bytes = file(name, fault);
  if (fault) return nullptr;
  std::optional<WordList>& kept = languages_[language].words;
  if (!kept) {
    auto pack = open_pack(name, bytes, fault);
    if (!pack) return nullptr;
    WordList list{std::move(*pack)};
    if (const std::string tiles = "wordgame/tiles/" + language + ".json"; has(tiles)) {
      list.spellings = read_spellings(document(tiles, fault).root());
    }
    list.blocked = WordSet(list.alphabet, withheld(language, "blocked", fault));
    if (fault) return nullptr;
    kept = std::move(list);
  }
  return &*kept;
}

const Game* Library::game(const std::string& language, const std::string& rules, Fault& fault) {
  const WordList* list = words(language, fault);
  if (!list) return nullptr;
  auto& games = languages_[language].games;
  if (const auto found = games.find(rules); found != games.end()) return &found->second;

  const Document rules_file = document("wordgame/rules.json", fault);
  const Field rule_sets = in_known_format(rules_file.root())["rule_sets"];
  if (!rule_sets.has(rules))
    fault.report(GM_BAD_ARGUMENT, "no rule set is called " + in_quotes(rules));
  const Field rule_set = rule_sets[rules];

  const Document tiles_file = document("wordgame/tiles/" + language + ".json", fault);
  const Field tiles = in_known_format(tiles_file.root());
  if (const std::string found = tiles["language"].text(); found != language) {
    tiles.reject("holds the tiles of " + in_quotes(found));
  }
  const std::u32string alphabet = read_alphabet(tiles["alphabet"]);
  const Field tile_sets = tiles["rule_sets"];
  if (!tile_sets.has(rules)) {
    fault.report(GM_BAD_ARGUMENT, in_quotes(rules) + " has no tiles for " + in_quotes(language));
  }
  const Rules numbers = read_rules(rule_set, tile_sets[rules], alphabet);
  Game made{language,
            rules,
            Referee(numbers, alphabet, look_up_in(*list, alphabet), list->spellings),
            {}};
  if (rule_set.has("board")) made.own_board = read_board(rule_set["board"]);
  return fault ? nullptr : &games.emplace(rules, std::move(made)).first->second;
}

const Lexicon* Library::lexicon(const Game& game, Fault& fault) {
  if (fault) return nullptr;
  Language& language = languages_[game.language];
  auto& kept = language.lexicon;
  if (kept) return kept.get();
  const lexicon::Pack& pack = language.words->pack;  // The game's referee reads it too.
  if (const auto refusal = Lexicon::refusal_of(pack)) {
    fault.bad_file(pack_name(game.language), *refusal);
    return nullptr;
  }
  const lexicon::Alphabet& alphabet = game.referee.alphabet();
  const WordSet blocked(alphabet, withheld(game.language, "blocked", fault));
  kept =
      std::make_unique<Lexicon>(pack, alphabet, pack.word_count() <= kMostWordsWithTable, blocked);
  return kept.get();
}

const Knowledge* Library::knowledge(const Game& game, Fault& fault) {
  if (fault) return nullptr;
  auto& kept = languages_[game.language].knowledge;
  if (const auto found = kept.find(game.rules); found != kept.end()) return &found->second;
  auto made = std::make_unique<Knowledge>();
  const Document settings = document("wordgame/ai.json", fault);
  read_settings(in_known_format(settings.root())["settings"], "", *made);
  for (const std::string& name : required_settings()) {
    if (!made->settings.contains(name)) settings.root().reject(in_quotes(name) + " is missing");
  }
  // Without a list that the bundle has, the AI and its advice would hold no word back.
  for (const Field listed : settings.root()["word_lists"].elements()) {
    for (const char* ending : {".slurs.txt", ".vulgar.txt"}) {
      const std::string name = "wordgame/ai/" + game.language + ending;
      if (listed.text() == name) file(name, fault);
    }
  }
  const Document leaves = document("wordgame/ai/" + game.language + ".leaves.json", fault);
  const Field values = in_known_format(leaves.root());
  if (values.has("rule_sets") && values["rule_sets"].has(game.rules)) {
    made->leaves = read_leaves(values["rule_sets"][game.rules], game.referee);
    made->outlook = read_outlook(values["rule_sets"][game.rules]);
  } else {
    made->leaves = read_leaves(values, game.referee);
  }
  const Vocabulary* words = vocabulary(game, fault);
  if (!words) return nullptr;
  made->vocabulary = *words;
  return &kept.emplace(game.rules, std::move(*made)).first->second;
}

const Vocabulary* Library::vocabulary(const Game& game, Fault& fault) {
  auto& kept = languages_[game.language].vocabulary;
  if (kept) return fault ? nullptr : &*kept;
  const auto word_list = [&](const std::string& kind) {
    const std::string name = "wordgame/ai/" + game.language + '.' + kind + ".txt";
    const std::string_view text = file_or_nothing(name);
    if (!is_word_list(text, game.referee)) fault.bad_file(name, "is not a list of words in tiles");
    return std::string(text).append("\n").append(file_or_nothing(newer_name(name)));
  };
  const auto familiar = word_list("familiar");
  const auto avoided = [&](const char* kind) {
    const std::string words = word_list(kind);
    return words + '\n' + withheld(game.language, kind, fault);
  };
  const auto slurs = avoided("slurs"), vulgar = avoided("vulgar"),
             denied = withheld(game.language, "denied", fault);
  return fault ? nullptr : &kept.emplace(game.referee.alphabet(), familiar, slurs, vulgar, denied);
}

// The entries of one of the edition file's lists. Those of the current release go before an older
// edition's own.
std::string Library::withheld(const std::string& language, const char* kind, Fault& fault) const {
  const std::string own = edition_file(language);
  for (const std::string& name : {newer_name(own), own}) {
    if (!has(name)) continue;
    const Document edition(own, file(name, fault), GM_BAD_FILE, fault);
    const Field root = in_known_format(edition.root());
    if (!root.has("withheld")) continue;
    std::string list;
    for (const Field entry : root["withheld"][kind].elements()) list += entry.text() + '\n';
    return list;
  }
  return "";
}

const boards::Generator* Library::board_generator(Fault& fault) {
  if (!board_generator_) {
    const Document rules = document(kBoardRulesFile, fault);
    board_generator_ = read_board_rules(in_known_format(rules.root()));
  }
  return fault ? nullptr : &*board_generator_;
}

Board Library::fixed_board(const Game& game, Fault& fault) const {
  if (game.own_board) return *game.own_board;
  if (has(kBoardRulesFile)) {
    const Document rules = document(kBoardRulesFile, fault);
    if (rules.root().has("fixed")) return read_board(rules.root()["fixed"]);
  }
  const std::string name = "wordgame/boards.jsonl";
  const std::string_view lines = file(name, fault);
  const Document first(name + ":1", lines.substr(0, lines.find('\n')), GM_BAD_FILE, fault);
  return read_board(first.root()["rows"]);
}

std::string_view Library::file(const std::string& name, Fault& fault) const {
  if (!files_.contains(name)) fault.bad_file(name, "is missing");
  return file_or_nothing(name);
}

std::string_view Library::file_or_nothing(const std::string& name) const {
  const auto found = files_.find(name);
  return found == files_.end() ? std::string_view() : found->second;
}

Document Library::document(const std::string& name, Fault& fault) const {
  return {name, file(name, fault), GM_BAD_FILE, fault};
}

}  // namespace gridmill::capi
