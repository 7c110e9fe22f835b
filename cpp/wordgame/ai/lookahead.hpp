// Forecasts how a move turns out: at a glance, or by playing on from it with guessed tiles.
#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "wordgame/ai/imagined_game.hpp"
#include "wordgame/ai/knowledge.hpp"

namespace gridmill::wordgame {

// Neither a play-out nor a short search is perfect play, so a narrow win is no sure one. These
// margins double the odds.
inline constexpr Points kPlayOutDoubling = 700;
inline constexpr Points kSearchDoubling = 300;
inline constexpr Points kUsualLeave = 500;  // The worth of kept tiles that are not known.

// A move, rated at a glance. Worths are in hundredths of a point.
struct Option {
  Move move;
  Points worth = 0;  // Of its score, its leave and the board that it leaves.
};

// For the player of a move.
struct Forecast {
  Points chance = 0;  // To win, of kCertain.
  Points lead = 0;    // At the end, over the best opponent, in hundredths of a point.
  // These two are 0 if the bag or the game may end within a round.
  Points reply = 0;      // What the next player scores.
  Points follow_up = 0;  // What the player scores in their next turn.

  // What the expert maximises. The lead decides between moves that are as likely to win: a hundred
  // points count as a chance of 2%.
  Points utility() const { return chance + 2 * lead; }
};

// Serves one view. Its arguments must outlive it.
class Lookahead {
 public:
  Lookahead(const Knowledge& knowledge, Generator& generator, const View& view,
            const Position& position);

  // `move` is legal, and a play has its score.
  Option rate(const Move& move);
  // The best plays by score and leave that make no avoided word, and the best exchange. They are
  // sorted by their worth.
  std::vector<Option> options(int plays);

  Forecast at_a_glance(Points worth) const;
  // The utility that the opening bonus adds to a move. It sways choices, and is in no forecast.
  Points preference(const Move& move) const;
  // Takes the option in `game`, a deal of the view. Everyone then moves once as `hard` would, or,
  // if the game is closing, to its end.
  Forecast trial(ImaginedGame game, const Option& option);

  bool is_closing() const;
  // From now on, two players' endgames get a short search, which takes five times the work.
  void search_endgames() { searches_endgames_ = true; }
  // The calls of the move generator in trials so far.
  std::int64_t work() const { return work_; }

 private:
  Forecast forecast(const BySeat<Points>& standings, Points doubling) const;
  Forecast play_out(ImaginedGame& game);
  Forecast search_out(const ImaginedGame& game);

  const Knowledge& knowledge_;
  const Outlook& outlook_;
  Generator& generator_;
  const View& view_;
  const Position& position_;
  const Leaves leaves_;
  BoardReader reader_;
  bool searches_endgames_ = false;
  std::int64_t work_ = 0;
  std::unordered_map<std::uint64_t, Points> endgame_gains_;  // A small bag repeats its endgames.
};

}  // namespace gridmill::wordgame
