// Finds plays by walking the word graph along a line.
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
      : position_(position), graph_(position.lexicon().graph()), leaves_(leaves), sink_(sink) {
    for (int slot = 0; slot < rack.size(); ++slot) slots_[rack[slot]] |= 1 << slot;
    full_rack_ = (1u << rack.size()) - 1;
    for (unsigned slots = 1; slots <= full_rack_; ++slots) {
      const Tile face = rack[std::countr_zero(slots)];
      letters_in_[slots] =
          letters_in_[slots & (slots - 1)] | (is_blank(face) ? kAnyLetter : only(face));
    }
  }

  // The plays along this line whose first new tile is on this empty place.
  void from(const Line& line, int first) {
    const unsigned anchors = position_.anchors(line) >> first;
    if (std::countr_zero(anchors) >= std::popcount(full_rack_)) return;
    line_ = &line;
    first_ = first;
    anchor_ = first + std::countr_zero(anchors);
    for (int place = first; place < kSide; ++place) {
      allowed_[place] = line.cross_letters[place];
      if (line.has_tile(place + 1)) allowed_[place] &= line.extensions[place];
    }
    if (!(allowed_[anchor_] & letters_in_[full_rack_])) return;

    Progress progress{.kept = full_rack_};
    int start = first;
    while (line.has_tile(start - 1))
      progress.main_points += position_.rules().value(line.tiles[--start]);
    cover(first, graph_.follow(graph_.root(), {&line.tiles[start], &line.tiles[first]}), progress);
  }

 private:
  struct Progress {
    unsigned kept;        // The rack's slots not yet played.
    unsigned places = 0;  // The places of the new tiles.
    int main_points = 0;
    int word_factor = 1;
    int cross_points = 0;
  };

  // Where a new letter and the old tiles after it lead.
  struct Landing {
    const WordGraph::Node* node;
    int place;   // The next empty one, or kSide if the word cannot go on.
    int points;  // Of the old tiles.
    bool ends_word;
  };

  // Tries every tile that fits on an empty place.
  void cover(int place, const WordGraph::Node& node, const Progress& progress) {
    const unsigned blanks = slots_[kBlank] & progress.kept;
    LetterSet letters = node.letters & allowed_[place] & letters_in_[progress.kept];
    for (; letters; letters &= letters - 1) {
      const auto letter = static_cast<Tile>(std::countr_zero(letters));
      const Landing landing = land(place, node, letter);
      const bool is_play = landing.ends_word && place >= anchor_;
      const LetterSet onward =
          landing.place < kSide ? landing.node->letters & allowed_[landing.place] : 0;
      if (!is_play && !(onward & letters_in_[progress.kept])) continue;
      const auto lay = [&](Tile tile, unsigned slots) {
        Progress next = with(progress, place, tile, slots);
        next.main_points += landing.points;
        if (is_play) record(next);
        if (onward & letters_in_[next.kept]) cover(landing.place, *landing.node, next);
      };
      if (const unsigned reals = slots_[letter] & progress.kept) lay(letter, reals);
      if (blanks) lay(letter | kBlank, blanks);
    }
  }

  Landing land(int place, const WordGraph::Node& from, Tile letter) const {
    const WordGraph::Node* node = &from;
    int points = 0;
    while (line_->has_tile(++place)) {
      node = &graph_.child(*node, letter);
      letter = letter_of(line_->tiles[place]);
      if (!(node->letters & only(letter))) return {node, kSide, 0, false};
      points += position_.rules().value(line_->tiles[place]);
    }
    return {&graph_.child(*node, letter), place, points, (node->word_endings & only(letter)) != 0};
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
    if (play.size > 1 || line_->lists_single_tile(first_)) sink_.add(play);
  }

  const Position& position_;
  const WordGraph& graph_;
  const Leaves& leaves_;
  Sink& sink_;
  std::array<std::uint8_t, kFaces> slots_{};            // By face, the rack's slots that hold it.
  std::array<LetterSet, 1 << kRackSize> letters_in_{};  // By slots, what their tiles can be.
  unsigned full_rack_;

  const Line* line_ = nullptr;
  int anchor_ = 0;  // The first that the play covers.
  int first_ = 0;
  std::array<LetterSet, kSide> allowed_{};  // By place, for the walk at hand.
  std::array<Tile, kSide> tiles_{};
};

}  // namespace gridmill::wordgame
