#include "wordgame/ai/lessons.hpp"

#include <algorithm>
#include <numeric>

#include "wordgame/ai/hard.hpp"

namespace gridmill::wordgame {
namespace {

void add_term(std::vector<Term>& terms, int index, int times = 1) {
  terms.push_back({static_cast<std::int16_t>(index), static_cast<std::int16_t>(times)});
}

void add_leave_terms(std::vector<Term>& terms, const Rack& kept, const LeaveModel& model,
                     TermPlaces places) {
  const auto number = [&](Tile face) { return is_blank(face) ? places.faces - 1 : face - 1; };
  int vowels = 0, consonants = 0;
  for (int slot = 0, copy = 0; slot < kept.size(); ++slot) {
    const int face = number(kept[slot]);
    copy = slot > 0 && kept[slot - 1] == kept[slot] ? copy + 1 : 0;
    add_term(terms, places.kCopies + face * kRackSize + copy);
    for (int earlier = 0; copy == 0 && earlier < slot; ++earlier) {
      if (kept[earlier] == kept[earlier + 1]) continue;
      add_term(terms, places.pairs() + face * (face - 1) / 2 + number(kept[earlier]));
    }
    vowels += model.is_vowel[kept[slot]];
    consonants += !model.is_vowel[kept[slot]] && !is_blank(kept[slot]);
  }
  if (!kept.empty()) add_term(terms, places.kBalance + vowels * (kRackSize + 1) + consonants);
}

// Boards repeat many terms. Fewer of them make the equations quicker to add up.
void merge_repeats(std::vector<Term>& terms) {
  std::ranges::sort(terms, {}, &Term::index);
  std::size_t merged = 0;
  for (const Term term : std::span(terms).subspan(1)) {
    if (term.index == terms[merged].index) {
      terms[merged].times += term.times;
    } else {
      terms[++merged] = term;
    }
  }
  terms.resize(merged + 1);
}

// `position` and `state` are those after the move.
Lesson lesson_of(const View& view, const Move& move, const Position& position, const State& state,
                 const LeaveModel& model) {
  const Rules& rules = position.rules();
  const unsigned slots = slots_kept(view.rack, move);
  const Rack kept = tiles_in(view.rack, slots);
  Leaves draws{};
  add_draws(draws, model, rules, view);
  const Points lead = state.scores[view.seat] - state.scores[1 - view.seat];
  Lesson lesson{{},
                kEquityPerPoint * lead + draws[slots],
                model.value_of(kept),
                static_cast<int>(state.bag.size())};

  add_term(lesson.terms, TermPlaces::kConstant);
  BoardReader reader(rules, model, view.unseen);
  for (const Term term : reader.terms(position, kept, lesson.leave)) {
    add_term(lesson.terms, TermPlaces::kBoard + term.index, term.times);
  }
  if (const int used = view.rack.size() - kept.size();
      used && view.bag_size <= Outlook::kTimedBag) {
    add_term(lesson.terms, TermPlaces::kTiming + (view.bag_size - 1) * kRackSize + used - 1);
  }
  add_leave_terms(lesson.terms, kept, model, {rules.letters + 1});
  merge_repeats(lesson.terms);
  return lesson;
}

}  // namespace

GameLessons lessons_of(const Series& series, const Knowledge& knowledge, const PlayedGame& game) {
  GameLessons lessons{{}, kEquityPerPoint * (game.scores[0] - game.scores[1])};
  State state = series.deal(game.deal, 2);
  Position position(series.referee.rules(), series.lexicon, state.board);
  for (const Move& move : game.moves) {
    if (state.bag.empty()) break;
    const View view = view_of(state, state.to_move);
    take_turn(series.referee, state, move);
    if (const auto* play = std::get_if<Play>(&move)) position.place(*play);
    Lesson lesson = lesson_of(view, move, position, state, knowledge.leaves);
    if (!lessons.turns.empty()) lesson.standing -= lessons.turns.back().leave;
    lessons.turns.push_back(std::move(lesson));
  }
  return lessons;
}

Equations::Equations(const Rules& rules)
    : size(TermPlaces{rules.letters + 1}.size()),
      matrix(size * size),
      right(size),
      errors(std::reduce(rules.counts.begin(), rules.counts.end())) {}

void Equations::add(const GameLessons& game) {
  for (std::size_t turn = 0; turn < game.turns.size(); ++turn) {
    const Lesson& lesson = game.turns[turn];
    const Lesson* next = turn + 2 < game.turns.size() ? &game.turns[turn + 2] : nullptr;
    const Points final_lead = turn % 2 ? -game.final_lead : game.final_lead;
    const Points gain = (next ? next->standing : final_lead) - lesson.standing;
    for (const Term term : lesson.terms) {
      right[term.index] += term.times * gain;
      std::int64_t* row = &matrix[term.index * size];
      for (const Term other : lesson.terms) row[other.index] += term.times * other.times;
      if (!next) continue;
      for (const Term other : next->terms) row[other.index] -= term.times * other.times;
    }

    const Points error = std::clamp<Points>(
        (final_lead - lesson.standing - lesson.leave) / kEquityPerPoint, -10'000, 10'000);
    auto& [turns, sum, squares] = errors[lesson.bag_size];
    ++turns, sum += error, squares += error * error;
  }
}

}  // namespace gridmill::wordgame
