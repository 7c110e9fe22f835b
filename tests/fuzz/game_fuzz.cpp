// Games of good and wild moves under random rules. A refused move changes nothing, an accepted
// play is one that the generator lists, and every game passes the audit. The referee reads a .pack.
#include <algorithm>
#include <memory>
#include <numeric>
#include <string>

#include "fuzz.hpp"
#include "lexicon/dictionary.hpp"
#include "lexicon/pack_writer.hpp"
#include "wordgame/ai/coach.hpp"
#include "wordgame/ai/lessons.hpp"
#include "wordgame/movegen/generator.hpp"

using namespace gridmill;
using namespace gridmill::fuzz;
using namespace gridmill::wordgame;

namespace {

constexpr std::uint32_t kLanguages = 16;
constexpr int kLetters = 63;
constexpr std::uint64_t kRoundsPerSelfPlay = 10;

int between(Rng& rng, int low, int high) { return low + int(rng.below(high - low + 1)); }

Bytes bytes_of(const std::optional<std::string>& file) { return {file->begin(), file->end()}; }

// Random words of the last few letters of the largest alphabet.
struct Language {
  explicit Language(Rng rng) : first_letter(kLetters - between(rng, 2, 7)) {
    std::iota(letters.begin(), letters.end(), U'Ѐ');
    std::vector<std::string> words(between(rng, 1, 60));
    for (std::string& word : words) {
      word.resize(between(rng, 2, rng.below(8) ? 4 : kSide));
      for (char& letter : word) letter = char(between(rng, first_letter, kLetters));
    }
    const auto automaton = lexicon::build_automaton({words.begin(), words.end()});
    pack_file = bytes_of(lexicon::write_pack(automaton, letters));
    graph.emplace(std::get<0>(lexicon::Pack::open(pack_file)), lexicon::Alphabet(letters),
                  rng.below(2));
    pack.emplace(
        std::get<0>(lexicon::Dictionary::open(pack_file, lexicon::Format::kPack, letters)));
  }

  int first_letter;
  std::u32string letters = std::u32string(kLetters, 0);
  Bytes pack_file;
  std::optional<Lexicon> graph;
  std::optional<lexicon::Dictionary> pack;
};

Rules random_rules(const Language& language, Rng& rng) {
  Rules rules{.letters = kLetters, .min_players = 2, .max_players = kMostPlayers};
  for (int face = language.first_letter; face < kFaces; ++face) {
    rules.counts[face] = between(rng, 0, face == kBlank ? 2 : 9);
    rules.values[face] = rng.below(4) ? between(rng, 0, 10) : 1000;
  }
  const auto factor = [&] { return std::uint8_t(between(rng, 1, 5)); };
  rules.multipliers = {{{1, 1}, {factor(), 1}, {factor(), 1}, {1, factor()}, {1, factor()}}};
  rules.bingo_bonus = between(rng, 0, 1000);
  rules.min_opening_tiles = between(rng, 2, 3);
  rules.min_bag_to_exchange = between(rng, 1, 9);
  rules.pass_rounds = between(rng, 1, 2);
  return rules;
}

// Mostly a legal play with a slip or none; else anything that the types can hold.
Move wild_move(const std::vector<Play>& legal, const Rack& rack, Rng& rng) {
  const std::uint32_t kind = rng.below(40);
  if (kind == 0) return Abandon{rng.below(2) ? between(rng, -1, 4) : std::int64_t(rng.next())};
  if (kind < 4) return Timeout{};
  if (kind < 8) {
    Exchange exchange;
    for (const Tile face : rack) {
      if (rng.below(2)) exchange.tiles.add(rng.below(12) ? face : Tile(rng.next()));
    }
    return exchange;
  }
  if (legal.empty() && kind < 24) return Pass{};
  Play play = legal.empty() ? Play{} : legal[rng.below(std::uint32_t(legal.size()))];
  for (int slips = between(rng, -2, 2); slips > 0; --slips) {
    Placed& placed = play.tiles[rng.below(std::max<int>(play.size, 1))];
    switch (rng.below(5)) {
      case 0:
        play.size = std::uint8_t(between(rng, 0, kRackSize));
        break;
      case 1:
        placed = {std::uint8_t(rng.next()), Tile(rng.next())};
        break;
      case 2:
        placed.tile = rack[rng.below(rack.size())];
        break;
      default:
        placed.square += (rng.below(2) ? 1 : -1) * (rng.below(2) ? 1 : kSide);
    }
  }
  rng.shuffle(std::span(play.tiles).first(play.size));
  return play;
}

void type_wildly(const Referee& referee, const State& state, Rng& rng) {
  const Rack& rack = state.racks[state.to_move];
  const auto place = [&] { return rng.below(30) ? between(rng, 0, kSide - 1) : int(rng.next()); };
  std::vector<TypedTile> tiles(rng.below(10));
  std::u32string marks;
  for (TypedTile& tile : tiles) {
    marks += rng.below(9) ? referee.mark_of(rack[rng.below(rack.size())]) : char32_t(rng.next());
    tile = {place(), place(), std::u32string(rng.below(20) ? 1 : rng.below(3), marks.back()),
            rng.below(9) == 0};
  }
  const auto play = referee.read_play(state, rack, tiles);
  if (play.index() == 0) require(std::get<0>(play).size == tiles.size());
  const auto exchanged = referee.read_exchange(state, rack, marks);
  if (exchanged.index() == 0) require(std::get<0>(exchanged).size() == std::ssize(marks));
}

void play_wildly(const Referee& referee, const Lexicon& graph, State state, Rng& rng) {
  const Rules& rules = referee.rules();
  Position position(rules, graph, state.board);
  BySeat<Points> earned{};
  std::vector<Play> legal;
  while (!state.outcome) {
    const Rack rack = view_of(state, state.to_move).rack;
    Generator().all(position, rack, legal);
    type_wildly(referee, state, rng);
    const State before = state;
    Move move = wild_move(legal, rack, rng);
    const auto result = take_turn(referee, state, move);
    const Turn* turn = std::get_if<Turn>(&result);
    if (!turn) require(state == before && !std::get<Refusal>(result).message.empty());
    if (Play* play = std::get_if<Play>(&move)) {
      std::sort(play->tiles.begin(), play->tiles.begin() + play->size);
      const auto listed = std::find(legal.begin(), legal.end(), *play);
      require((listed != legal.end()) == (turn != nullptr));
      if (!turn) continue;
      require(listed->score == turn->verdict.score());
      earned[turn->seat] += listed->score;
      position.place(*listed);
    }
  }
  require(std::get<Refusal>(take_turn(referee, state, Pass{})).reason == Reason::kGameOver);
  require(audit(rules, state, earned).empty());
  ++state.scores[rng.below(state.players)];
  require(audit(rules, state, earned) == "the scores do not add up");
  state.bag.push_back(kBlank);
  require(audit(rules, state, earned) == "a tile was lost or gained");
}

class Boaster : public Player {
 public:
  Move choose(const View& view, const Position& position, std::uint64_t) override {
    auto play = Generator().best(position, view.rack);
    if (!play) return Pass{};
    ++play->score;
    return *play;
  }
};

void play_by_itself(const Series& series, int seats) {
  std::vector<std::unique_ptr<Player>> players(seats);
  static const Knowledge knowledge;
  for (auto& player : players) player = make_player("greedy", knowledge);
  const PlayedGame honest = play_game(series, players, current_round, true);
  require(honest.fault.empty());
  for (auto& player : players) player = std::make_unique<Boaster>();
  const bool has_play = std::ranges::any_of(
      honest.moves, [](const Move& move) { return std::holds_alternative<Play>(move); });
  require(play_game(series, players, current_round, false).fault.empty() != has_play);
}

// Any number that a bundle may hold, and often the largest.
int wild_term(Rng& rng, int most) {
  const int size = rng.below(4) ? static_cast<int>(rng.below(most / 100 + 1)) : most;
  return rng.below(2) ? size : -size;
}

// The expert must play legally whatever it has learnt, and the coach must judge any of its moves.
void play_and_coach(const Series& series, int seats) {
  Rng rng(current_round);
  const auto knowledge = std::make_unique<Knowledge>();
  knowledge->settings = {{"planner.work", 10},
                         {"planner.closing_work", 10},
                         {"planner.candidates", 2},
                         {"planner.guesses", 3},
                         {"planner.closing_candidates", 3},
                         {"planner.endgame_work", 5},
                         {"hard.leader_exchange_percent", 10}};
  const auto fill = [&](auto& terms) {
    for (auto& term : terms) term = wild_term(rng, LeaveModel::kMostTerm);
  };
  Outlook& outlook = knowledge->outlook.emplace();
  outlook.variance_at_end = std::abs(wild_term(rng, Outlook::kMostVariance));
  outlook.variance_per_tile = std::abs(wild_term(rng, Outlook::kMostVariance));
  fill(outlook.board);
  for (auto& row : outlook.timing) fill(row);
  for (auto& row : knowledge->leaves.copies) fill(row);

  std::vector<std::unique_ptr<Player>> players(seats);
  for (auto& player : players) player = make_player("expert", *knowledge);
  const PlayedGame played = play_game(series, players, current_round, true);
  require(played.fault.empty());
  if (seats == 2) Equations(series.referee.rules()).add(lessons_of(series, *knowledge, played));

  State state = series.deal(played.deal, seats);
  const std::size_t judged = rng.below(static_cast<std::uint32_t>(played.moves.size()));
  for (const Move& move : std::span(played.moves).first(judged))
    take_turn(series.referee, state, move);
  const Position position(series.referee.rules(), series.lexicon, state.board, state.grid);
  const Assessment found =
      assess(*knowledge, view_of(state, state.to_move), position, played.moves[judged], 1);
  require(found.played.chance >= 0 && found.played.chance <= kCertain && found.noise >= 0);
  require(std::holds_alternative<Turn>(
      take_turn(series.referee, state, found.alternative.value_or(Pass{}))));
}

}  // namespace

int main(int argc, char** argv) {
  std::vector<std::unique_ptr<Language>> languages;
  while (languages.size() < kLanguages) {
    languages.push_back(std::make_unique<Language>(Rng(0, "language", languages.size())));
  }
  return run(argc, argv, "games", [&](Rng& rng) {
    const Language& language = *languages[rng.below(kLanguages)];
    const Referee referee(
        random_rules(language, rng), language.letters,
        [&](std::span<const Tile> word) { return language.pack->contains(word); });
    const int seats = between(rng, 1, kMostPlayers + 1);
    if (check_players(referee.rules(), seats)) return false;
    Board board;
    for (Bonus& bonus : board) bonus = Bonus(rng.below(5));
    play_wildly(referee, *language.graph, deal(referee.rules(), board, seats, rng.next(), 0), rng);
    if (current_round % kRoundsPerSelfPlay == 0) {
      play_by_itself({referee, *language.graph, {board}, rng.next(), true}, seats);
    }
    if (current_round % (10 * kRoundsPerSelfPlay) == 0) {
      play_and_coach({referee, *language.graph, {board}, rng.next(), true}, seats);
    }
    return true;
  });
}
