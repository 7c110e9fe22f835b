// Finds plays by walking the GADDAG outwards from an anchor.
#pragma once

#include <array>
#include <bit>

#include "wordgame/movegen/position.hpp"

namespace gridmill::wordgame {

// Hands each play, in no set order, to `sink.add(play)` if `sink.wants(equity)`.
template <class Sink>
class GraphWalk {
 public:
  GraphWalk(const Position& position, const Rack& rack, const Leaves& leaves, Sink& sink)
      : position_(position), kwg_(position.lexicon().kwg()), leaves_(leaves), sink_(sink) {
    for (int slot = 0; slot < rack.size(); ++slot) slots_[rack[slot]] |= 1 << slot;
    full_rack_ = (1u << rack.size()) - 1;
  }

  // The plays along this line whose first anchor is this one.
  void from(const Line& line, int anchor) {
    line_ = &line;
    anchor_ = anchor;
    anchors_ = position_.anchors(line);
    // Starting behind the tiles that follow the anchor rules most letters out at once.
    for (turn_ = anchor; line.has_tile(turn_ + 1);) ++turn_;
    Progress start{.kept = full_rack_};
    lexicon::KwgNode arc = kwg_[1];
    for (int place = turn_; place > anchor; --place) arc = pass(arc, place, start);
    cover<-1>(anchor, arc.first_child(), start);
  }

 private:
  struct Progress {
    unsigned kept;        // The rack's slots not yet played.
    unsigned places = 0;  // The places of the new tiles.
    int main_points = 0;
    int word_factor = 1;
    int cross_points = 0;
  };

  lexicon::KwgNode pass(lexicon::KwgNode arc, int place, Progress& progress) const {
    progress.main_points += position_.rules().value(line_->tiles[place]);
    return kwg_.follow(arc.first_child(), letter_of(line_->tiles[place]));
  }

  // Tries every tile that fits on an empty place.
  template <int kStep>
  void cover(int place, lexicon::Kwg::Node node, const Progress& progress) {
    const LetterSet allowed = line_->cross_letters[place];
    if (!progress.kept || !allowed) return;
    const unsigned blanks = slots_[kBlank] & progress.kept;
    kwg_.for_each_arc(node, [&](Tile letter, bool ends_word, lexicon::Kwg::Node next) {
      const unsigned reals = slots_[letter] & progress.kept;
      if (!(reals | blanks) || !(allowed & only(letter))) return;
      const lexicon::KwgNode arc{next | (ends_word ? lexicon::KwgNode::kEndsWord : 0)};
      if (reals) go_on<kStep>(place, arc, with(progress, place, letter, reals));
      if (blanks) go_on<kStep>(place, arc, with(progress, place, letter | kBlank, blanks));
    });
  }

  Progress with(Progress progress, int place, Tile tile, unsigned slots) {
    const Multiplier multiplier = line_->multipliers[place];
    const int points = position_.rules().value(tile) * multiplier.letter;
    tiles_[place] = tile;
    progress.kept ^= slots & -slots;
    progress.places |= 1u << place;
    progress.main_points += points;
    progress.word_factor *= multiplier.word;
    if (line_->is_crossed(place)) {
      progress.cross_points += (line_->cross_points[place] + points) * multiplier.word;
    }
    return progress;
  }

  // Goes on from a new tile: through any old ones, then to the next empty place.
  template <int kStep>
  void go_on(int place, lexicon::KwgNode arc, Progress progress) {
    for (place += kStep; line_->has_tile(place); place += kStep) arc = pass(arc, place, progress);
    if (arc.ends_word()) record(progress);
    if (!arc.first_child() || !progress.kept) return;
    if constexpr (kStep > 0) {
      if (place < kSide) cover<1>(place, arc.first_child(), progress);
    } else {
      if (place >= 0 && !(anchors_ >> place & 1)) cover<-1>(place, arc.first_child(), progress);
      const lexicon::KwgNode first = kwg_[arc.first_child()];
      if (first.tile() == lexicon::KwgNode::kSeparator && turn_ + 1 < kSide) {
        cover<1>(turn_ + 1, first.first_child(), progress);
      }
    }
  }

  void record(const Progress& progress) {
    Play play;
    play.score = Points{progress.main_points} * progress.word_factor + progress.cross_points;
    if (!progress.kept && full_rack_ >> (kRackSize - 1))
      play.score += position_.rules().bingo_bonus;
    play.kept = static_cast<std::uint8_t>(progress.kept);
    play.equity = kEquityPerPoint * play.score + leaves_[progress.kept];
    if (!sink_.wants(play.equity)) return;
    for (unsigned rest = progress.places; rest; rest &= rest - 1) {
      const int place = std::countr_zero(rest);
      play.tiles[play.size++] = {line_->square(place), tiles_[place]};
    }
    if (play.size < position_.fewest_tiles()) return;
    if (play.size > 1 || line_->lists_single_tile(anchor_)) sink_.add(play);
  }

  const Position& position_;
  const lexicon::Kwg kwg_;
  const Leaves& leaves_;
  Sink& sink_;
  std::array<std::uint8_t, kFaces> slots_{};  // By face, the rack's slots that hold it.
  unsigned full_rack_;

  const Line* line_ = nullptr;
  unsigned anchors_ = 0;
  int anchor_ = 0;
  int turn_ = 0;  // The walk goes backwards from this place, then forwards from the next.
  std::array<Tile, kSide> tiles_{};
};

}  // namespace gridmill::wordgame
