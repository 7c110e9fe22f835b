#include "wordgame/ai/endgame.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <unordered_map>
#include <vector>

#include "wordgame/movegen/generator.hpp"

namespace gridmill::wordgame {
namespace {

constexpr Points kInfinity = std::numeric_limits<Points>::max() / 4;
constexpr int kMostDoublings = 20;
// An endgame that a search ends within this many points may still go either way.
constexpr Points kCloseFinish = 25;

// A play of no tiles stands for the pass.
Move move_of(const Play& play) { return play.size > 0 ? Move(play) : Move(Pass{}); }

// Sums up who laid which tile where, in any order. The racks follow from that.
std::uint64_t with_play(std::uint64_t laid, int seat, const Play& play) {
  for (const Placed placed : play) laid ^= Rng::mix(seat << 16 | placed.square << 8 | placed.tile);
  return laid;
}

// Negamax with alpha-beta. Values are what the rest of the game adds to the mover's lead.
class Search {
 public:
  Search(const ImaginedGame& root, Generator& generator, const EndgameEffort& effort,
         const PlayRule& allowed, const std::optional<Play>& besides)
      : root_(root), effort_(effort), allowed_(allowed), besides_(besides), generator_(generator) {}

  // Each round looks one turn deeper, at twice as many plays a turn.
  EndgameResult run() {
    EndgameResult result;
    for (round_ = 1; !result.exact && !spent(); ++round_) {
      const Finding finding = search(root_, 0, round_, -kInfinity, kInfinity);
      // A round begins with the last one's best move, so even a part of it is worth having.
      if (finding.value == -kInfinity && finding.exact) break;  // There is no move to try.
      if (finding.value > -kInfinity)
        result = {move_of(finding.first), finding.value, finding.exact};
    }
    result.work = work_;
    return result;
  }

 private:
  struct Finding {
    Points value = -kInfinity;  // Outside the window, a bound.
    Play first{};
    bool exact = true;  // Rests on no guess: neither on a play-out nor on a shortened list.
  };

  struct Memo {
    Finding finding;
    Points alpha, beta;
    int round, depth;

    bool decides(Points low, Points high) const {
      const bool at_least = finding.value > alpha, at_most = finding.value < beta;
      return (at_least && at_most) || (at_least && finding.value >= high) ||
             (at_most && finding.value <= low);
    }
  };

  bool spent() {
    if (round_ == 1 || work_ < limit_) return false;
    const Points final_lead = lead_of(root_, root_.state().to_move) + gain_so_far_;
    if (std::abs(final_lead) <= kCloseFinish) limit_ = std::max(limit_, effort_.close_work);
    return work_ >= limit_;
  }

  Finding search(const ImaginedGame& game, std::uint64_t laid, int depth, Points alpha,
                 Points beta) {
    if (game.over()) return {0};
    if (depth == 0) return {play_out(game), {}, false};
    const int seat = game.state().to_move;
    const std::uint64_t key = Rng::mix(laid + 2ull * game.state().passes + seat);
    const auto found = memos_.find(key);
    const Memo* memo = found == memos_.end() ? nullptr : &found->second;
    if (memo && memo->decides(alpha, beta)) {
      if (memo->finding.exact || (memo->round == round_ && memo->depth >= depth))
        return memo->finding;
    }

    Finding best;
    const auto plays = options(game, depth == round_, memo, best.exact);
    for (const Play& play : plays) {
      ImaginedGame next = game;
      next.take(move_of(play));
      const Points gain = lead_of(next, seat) - lead_of(game, seat);
      const Finding reply = search(next, with_play(laid, seat, play), depth - 1, gain - beta,
                                   gain - std::max(alpha, best.value));
      if (spent()) return {best.value, best.first, false};
      const Points value = gain - reply.value;
      if (value > best.value) best.value = value, best.first = play;
      if (depth == round_) gain_so_far_ = best.value;
      // One refutation is proof enough, whatever else was left out.
      best.exact = reply.exact && (best.exact || value >= beta);
      if (value >= beta) break;
    }
    memos_.insert_or_assign(key, Memo{best, alpha, beta, round_, depth});
    return best;
  }

  // The best move of an earlier search, the plays by their quick rating, then the pass.
  std::vector<Play> options(const ImaginedGame& game, bool is_root, const Memo* memo,
                            bool& complete) {
    const std::size_t first_width = is_root ? effort_.root_plays : effort_.inner_plays;
    const std::size_t width = std::min<std::uint64_t>(
        std::uint64_t{first_width} << std::min(round_ - 1, kMostDoublings), 1u << kMostDoublings);
    const bool own_turn = game.state().to_move == root_.state().to_move;
    const PlayFilter filter = own_turn && allowed_ ? allowed_(game.position()) : PlayFilter();
    ++work_;
    const auto top = generator_.top(game.position(), game.rack(),
                                    game.closing_leaves(effort_.leftovers), width, filter);
    complete = top.size() < width;
    std::vector<Play> plays(top.begin(), top.end());
    plays.emplace_back();
    if (is_root && besides_) std::erase(plays, *besides_);
    if (memo) {
      const auto earlier = std::ranges::find(plays, memo->finding.first);
      if (earlier != plays.end()) std::rotate(plays.begin(), earlier, earlier + 1);
    }
    return plays;
  }

  // Past the horizon, both players take the play with the best quick rating.
  Points play_out(const ImaginedGame& start) {
    ImaginedGame game = start;
    work_ += play_to_the_end(game, generator_, effort_.leftovers);
    const int seat = start.state().to_move;
    return lead_of(game, seat) - lead_of(start, seat);
  }

  const ImaginedGame& root_;
  const EndgameEffort& effort_;
  const PlayRule& allowed_;
  const std::optional<Play>& besides_;
  Generator& generator_;
  std::unordered_map<std::uint64_t, Memo> memos_;  // Never iterated, so its order cannot matter.
  std::int64_t work_ = 0;
  std::int64_t limit_ = effort_.work;
  Points gain_so_far_ = 0;  // Of the move that the search would give if it stopped.
  int round_ = 1;
};

}  // namespace

EndgameEffort endgame_effort(const Knowledge& knowledge, int work) {
  return {.work = work,
          .root_plays = knowledge.setting("expert.endgame_root_plays", 1, 1000),
          .inner_plays = knowledge.setting("expert.endgame_inner_plays", 1, 1000),
          .leftovers = leftover_cost(knowledge)};
}

PlayRule clean_plays_only(const Knowledge& knowledge) {
  return
      [&knowledge](const Position& reached) { return knowledge.vocabulary.clean_plays(reached); };
}

EndgameResult search_endgame(const ImaginedGame& game, Generator& generator,
                             const EndgameEffort& effort, const PlayRule& allowed,
                             const std::optional<Play>& besides) {
  return Search(game, generator, effort, allowed, besides).run();
}

int play_to_the_end(ImaginedGame& game, Generator& generator, LeftoverCost leftovers) {
  int turns = 0;
  for (; !game.over(); ++turns) {
    const Leaves leaves = game.closing_leaves(leftovers);
    const auto play = generator.best(game.position(), game.rack(), leaves);
    game.take(move_of(play.value_or(Play{})));
  }
  return turns;
}

}  // namespace gridmill::wordgame
