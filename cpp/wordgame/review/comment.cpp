#include "wordgame/review/comment.hpp"

#include <cstdlib>
#include <utility>
#include <vector>

namespace gridmill::wordgame::review {
namespace {

// A smaller difference between two moves' replies or follow-ups is not worth a sentence.
constexpr Points kTellingGap = 4 * kEquityPerPoint;
// A move that costs this much of the final lead is said to give points away.
constexpr Points kManyPoints = 5 * kEquityPerPoint;
// In percent. From this loss of the chance to win, the coach names that and not the points.
constexpr Points kTellingLoss = 2;

Points as_percent(Points chance) { return (chance + 5) / 10; }

Points whole_gap(Points first, Points second) {
  return (std::abs(first - second) + kEquityPerPoint / 2) / kEquityPerPoint;
}

Points equity_of(const Choice& choice) { return choice.equity.value_or(0); }
Points worth_of_leave(const Choice& choice) {
  return equity_of(choice) - kEquityPerPoint * choice.score;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) text.append(text.empty() ? "" : separator).append(part);
  return text;
}

class Commentator {
 public:
  Commentator(const ReviewedMove& move, const Messages& messages)
      : move_(move), messages_(messages) {}

  std::string comment() {
    if (played_.kind == MoveKind::kAbandon) {
      say("abandon");
    } else {
      say_verdict();
      say_missed_bingo();
      if (move_.turning_point) say(move_.swing > 0 ? "rise" : "fall");
    }
    if (joined(sentences_, " ").find(kBlankStar) != std::string::npos) say("blank_note");
    return joined(sentences_, " ");
  }

 private:
  void say_verdict() {
    if (move_.withdrawn && !move_.unknown_words.empty()) say("not_listed");
    if (move_.withdrawn) say("withdrawn");
    if (played_.kind == MoveKind::kTimeout) say("timeout");
    if (move_.misplaced) {
      say("misplaced");
    } else if (!move_.unknown_words.empty() && !move_.withdrawn) {
      say("unknown");
    } else if (move_.rating == Rating::kUnrated) {
      say("partial");
      if (better_) say("partial_better");
    } else if (better_ && move_.lookahead) {
      say_loss(*move_.lookahead);
    } else if (better_) {
      say(name_of(move_.rating));
      say_reasons(*better_);
    } else if (!lost_turn_) {
      say_praise();
    }
  }

  void say_missed_bingo() {
    if (!move_.missed_bingo) return;
    // A winning line names several moves, so "the better move" would be none of them for sure.
    const bool has_line = move_.lookahead && !move_.lookahead->winning_line.empty();
    if (better_ && better_->is_bingo() && !has_line) {
      say("was_bingo");
    } else if (!is_best(move_.rating)) {
      say("missed_bingo");
    }
  }

  // What looking ahead holds against a move, and why.
  void say_loss(const Comparison& ahead) {
    if (!ahead.winning_line.empty()) return say("winning_line");
    const Forecast &own = ahead.if_played, &instead = ahead.if_alternative;
    const Points gap = instead.lead - own.lead, lost = ahead.sure_loss();
    if (move_.rating != Rating::kGood && lost > 0 && (lost >= kTellingLoss || gap < kManyPoints)) {
      say("chance_" + std::string(name_of(move_.rating)), lost);
    } else if (gap >= kManyPoints) {
      say("gives_points", whole_gap(own.lead, instead.lead));
    } else if (lost_turn_) {
      return;  // The lost turn cost next to nothing, but it was no good move.
    } else {
      say("good");
    }
    // A missed bingo is reason enough, unless it would also have ended the game.
    if (move_.missed_bingo && ahead.alternative.is_bingo() && move_.bag > 0) return;
    if (own.reply - instead.reply >= kTellingGap)
      say("blocks", whole_gap(own.reply, instead.reply));
    if (worth_of_leave(ahead.alternative) > worth_of_leave(played_)) {
      say_reasons(ahead.alternative);
    } else if (instead.follow_up - own.follow_up >= kTellingGap) {
      say("sets_up", whole_gap(own.follow_up, instead.follow_up));
    }
  }

  // Why the better move is better, where its score does not say it.
  void say_reasons(const Choice& better) {
    if (move_.bag == 0) {
      if (!played_.leave.empty() && better.leave.empty()) say("goes_out");
    } else if (better.score <= played_.score) {
      say(better.leave.empty() ? "sheds" : played_.leave.empty() ? "keeps_instead" : "keeps");
    }
  }

  // For a move that nothing beats.
  void say_praise() {
    if (move_.rating != Rating::kBest) return say(name_of(move_.rating));
    if (move_.lookahead && say_credit(*move_.lookahead)) return;
    if (played_.kind == MoveKind::kExchange) return say("best_exchange");
    if (played_.is_bingo()) return say("best_bingo");
    const bool kept_well = move_.bag > 0 && !played_.leave.empty() && move_.alternative &&
                           move_.alternative->score > played_.score &&
                           equity_of(*move_.alternative) <= equity_of(played_);
    say(kept_well ? "best_leave" : "best");
  }

  // For a good move that equity alone would hold against its player. False if it says nothing.
  bool say_credit(const Comparison& ahead) {
    const Forecast &own = ahead.if_played, &instead = ahead.if_alternative;
    // Where the opponent is stuck, a pass only puts the same play off. That is no advice.
    if (ahead.alternative.kind == MoveKind::kPass) return false;
    const bool gives_up_equity = equity_of(ahead.alternative) > equity_of(played_);
    if (gives_up_equity && instead.reply - own.reply >= kTellingGap) {
      say("best_block", whole_gap(own.reply, instead.reply));
    } else if (gives_up_equity && own.follow_up - instead.follow_up >= kTellingGap) {
      say("best_set_up", whole_gap(own.follow_up, instead.follow_up));
    } else if (std::pair(instead.chance, instead.lead) >= std::pair(own.chance, own.lead)) {
      say("as_good");
    } else if (gives_up_equity) {
      say("best_ahead");
    } else {
      return false;
    }
    return true;
  }

  void say(std::string_view key) { say(key, played_.score); }

  // `count` picks the plural form.
  void say(std::string_view key, Points count) {
    std::vector<Placeholder> values = facts_;
    values.emplace_back("count", count);
    sentences_.push_back(messages_.say("coach." + std::string(key), values));
  }

  // What any sentence may name.
  std::vector<Placeholder> facts() const {
    const Choice* by_equity = move_.alternative ? &*move_.alternative : nullptr;
    const Choice* other = better_ ? better_ : by_equity;
    const Points after = move_.chances[move_.seat];
    std::vector<Placeholder> values{
        {"leave", spelled_out(played_.leave)},
        {"other", other ? named(*other) : ""},
        {"other_leave", other ? spelled_out(other->leave) : ""},
        {"margin", as_points(by_equity ? std::abs(equity_of(played_) - equity_of(*by_equity)) : 0)},
        {"bingo", move_.missed_bingo ? named(*move_.missed_bingo) : ""},
        {"words", joined(move_.unknown_words, ", ")},
        {"before", as_percent(after - move_.swing)},
        {"after", as_percent(after)}};
    if (!move_.lookahead) return values;
    const Comparison& ahead = *move_.lookahead;
    const Forecast &own = ahead.if_played, &instead = ahead.if_alternative;
    std::vector<std::string> line;
    for (const Choice& turn : ahead.winning_line) line.push_back(named(turn));
    values.insert(values.end(), {{"expert", named(ahead.alternative)},
                                 {"lost", ahead.sure_loss()},
                                 {"points", whole_gap(own.lead, instead.lead)},
                                 {"reply", whole_gap(own.reply, instead.reply)},
                                 {"follow_up", whole_gap(own.follow_up, instead.follow_up)},
                                 {"line", joined(line, "; ")}});
    return values;
  }

  std::string named(const Choice& choice) const {
    const std::string kind(kMoveKinds[static_cast<std::size_t>(choice.kind)]);
    const std::string text =
        choice.kind == MoveKind::kExchange ? spelled_out(choice.text) : choice.label;
    return messages_.say("coach." + kind, {{"text", text}, {"count", choice.score}});
  }

  // Names the blanks among tiles, since a `?` in a sentence reads as a question: "ER + blank".
  std::string spelled_out(std::string tiles) const {
    const std::size_t blanks = std::erase(tiles, static_cast<char>(kBlankMark));
    std::vector<std::string> parts(1 + blanks, messages_.say("coach.blank"));
    parts.front() = std::move(tiles);
    return joined(parts, " + ");
  }

  // Writes hundredths of a point as points, to one decimal.
  std::string as_points(Points equity) const {
    const Points tenths = (equity + 5) / 10;
    return std::to_string(tenths / 10) + messages_.say("coach.decimal_mark") +
           std::to_string(tenths % 10);
  }

  const ReviewedMove& move_;
  const Messages& messages_;
  const Choice& played_ = move_.played;
  const Choice* const better_ = move_.better();
  const bool lost_turn_ = move_.withdrawn || played_.kind == MoveKind::kTimeout;
  const std::vector<Placeholder> facts_ = facts();
  std::vector<std::string> sentences_;
};

}  // namespace

std::string comment_on(const ReviewedMove& move, const Messages& messages) {
  return Commentator(move, messages).comment();
}

}  // namespace gridmill::wordgame::review
