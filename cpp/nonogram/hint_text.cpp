// Puts a hint into words: picks its sentences from the `hints` of configs/messages/.
#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

#include "nonogram/hint.hpp"

namespace gridmill::nonogram {
namespace {

using Texts = std::vector<std::string>;

constexpr std::uint64_t kMostListed = 3;

std::string joined(const Texts& parts, std::string_view between) {
  std::string text;
  for (std::size_t index = 0; index < parts.size(); ++index) {
    if (index) text += between;
    text += parts[index];
  }
  return text;
}

// The first and the last cell of an unbroken stretch.
Bits ends_of(Bits stretch) { return stretch & ~(stretch << 1 & stretch >> 1); }

// Counts and lists the placements of a clue that fit a line's marks.
class Placements {
 public:
  // `clue` must outlive this.
  Placements(const Clue& clue, int length, Marks known);

  // At most 2^45, in a line of 64 cells.
  std::uint64_t count() const { return ways_[0][0]; }

  // The filled cells of one placement, counted from 0, earliest first.
  Bits at(std::uint64_t number) const;

 private:
  std::uint64_t ways_starting_at(int index, int cell) const;

  const Clue& clue_;
  int length_;
  Marks known_;
  // [index][cell]: the ways to lay the blocks from `index` on in the cells from `cell` on.
  std::vector<std::array<std::uint64_t, kMaxSide + 2>> ways_;
};

Placements::Placements(const Clue& clue, int length, Marks known)
    : clue_(clue), length_(length), known_(known), ways_(clue.count + 1) {
  for (int cell = 0; cell <= length + 1; ++cell) {
    ways_[clue.count][cell] = earlier(known.filled, cell) == 0;
  }
  for (int index = clue.count - 1; index >= 0; --index) {
    for (int cell = length - 1; cell >= 0; --cell) {
      const std::uint64_t starting_later = known.filled & bit(cell) ? 0 : ways_[index][cell + 1];
      ways_[index][cell] = ways_starting_at(index, cell) + starting_later;
    }
  }
}

std::uint64_t Placements::ways_starting_at(int index, int cell) const {
  const int block = clue_.lengths[index];
  const int end = cell + block;
  const bool fits = end <= length_ && !(known_.empty & cell_range(cell, block)) &&
                    !(known_.filled & cell_range(end, 1));
  return fits ? ways_[index + 1][end + 1] : 0;
}

Bits Placements::at(std::uint64_t number) const {
  Bits filled = 0;
  for (int index = 0, cell = 0; index < clue_.count && cell < length_; ++cell) {
    if (const std::uint64_t here = ways_starting_at(index, cell); number >= here) {
      number -= here;
    } else {
      filled |= cell_range(cell, clue_.lengths[index]);
      cell += clue_.lengths[index++];
    }
  }
  return filled;
}

// Writes the sentences of one hint.
class Writer {
 public:
  Writer(const Clues& clues, const Hint& hint, const Messages& messages)
      : hint_(hint),
        step_(hint.step),
        clue_(clue_of(clues, step_.line)),
        length_(length_of(clues, step_.line)),
        messages_(messages) {}

  Texts sentences() const {
    if (hint_.kind == HintKind::kStep) return step();
    if (hint_.kind == HintKind::kMistake) return mistake();
    if (hint_.kind == HintKind::kDeadEnd) return {about_line("dead_end")};
    return {say(name_of(hint_.kind))};
  }

 private:
  Texts step() const {
    const std::string opening = say(in_line("step"), {{"technique", say(name_of(step_.technique))},
                                                      {"line", step_.line.index + 1},
                                                      {"clue", clue(" ")}});
    Texts sentences = reasons();
    sentences.insert(sentences.begin(), opening);
    sentences.push_back(conclusion());
    return sentences;
  }

  Texts mistake() const {
    const std::string verdict = say(hint_.filled() ? "wrong_cross" : "wrong_fill",
                                    {{"row", hint_.row() + 1}, {"column", hint_.column() + 1}});
    if (hint_.breaks_line) return {verdict, about_line("broken")};
    return {verdict, say("wrong_by_solution")};
  }

  std::string conclusion() const {
    const auto [filled, empty] = step_.gain;
    if (filled && empty) {
      return say("fill_and_cross",
                 {{"filled_cells", cells(filled)}, {"empty_cells", cells(empty)}});
    }
    return say(filled ? "fill" : "cross", {{"cells", cells(filled | empty)}});
  }

  // One function for each technique says why it holds.
  Texts reasons() const {
    switch (step_.technique) {
      case Technique::kExactFit:
        return exact_fit();
      case Technique::kFinishedLine:
        return finished_line();
      case Technique::kOverlap:
        return overlap();
      case Technique::kOutOfReach:
        return out_of_reach();
      case Technique::kEveryPlacement:
        break;
    }
    return every_placement();
  }

  Texts exact_fit() const {
    if (clue_.count == 1) return {say("one_block_fits", {{"count", length_}})};
    return {say("blocks_fit", {{"sum", clue(" + 1 + ")}, {"count", length_}})};
  }

  Texts finished_line() const {
    if (clue_.count == 0) return {say("no_blocks")};
    return {say("finished", {{"cells", cells(step_.before.filled)}})};
  }

  Texts overlap() const {
    const Claims claims = needed_claims([&](const Room& room) {
      Bits left = step_.gain.filled;
      for (int index = 0; index < clue_.count; ++index) left &= ~room.overlap(index);
      return left == 0;
    });
    const Room room(clue_, length_, step_.before, claims);
    Texts sentences = state(claims, room);
    for (int index = 0; index < clue_.count; ++index) {
      if (!(room.overlap(index) & step_.gain.filled)) continue;
      sentences.push_back(why_covered(index, room, claims.owned[index]));
    }
    return sentences;
  }

  std::string why_covered(int index, const Room& room, Bits owned) const {
    const Bits first = room.first(index);
    if (first != room.last(index)) {
      return say(in_line("overlap"), {{"block", block(index)},
                                      {"first_cells", cells(first)},
                                      {"last_cells", cells(room.last(index))},
                                      {"cells", cells(room.overlap(index))}});
    }
    // The block cannot slide at all. Name what holds it.
    const Bits space = space_around(std::countr_zero(first));
    const Bits ends = ends_of(first);
    std::string key = "hemmed_in";
    if (space == first) {
      key = "fills_space";
    } else if ((owned & ends) == ends) {
      key = "joins";
    } else if (owned & ends_of(space)) {
      key = owned & ends_of(first_cells(length_)) ? "from_edge" : "from_cross";
    }
    return say_of_block(key, index, first);
  }

  // All the step's cells have the same one of three reasons.
  Texts out_of_reach() const {
    const Bits gain = step_.gain.empty;
    const Bits whole = Claims(clue_, length_, step_.before).whole;
    if (gain & beside(whole, length_)) return why_capped(whole);
    const int shortest = std::ranges::min(clue_.blocks());
    if (std::popcount(space_around(hint_.cell())) >= shortest) return why_unreached(gain);
    return {say("too_narrow", {{"cells", cells(gain)}, {"size", shortest}, {"count", shortest}})};
  }

  Texts why_capped(Bits runs) const {
    const int longest = std::ranges::max(clue_.blocks());
    Texts sentences;
    while (runs) {
      const Bits run = stretch_around(runs, std::countr_zero(runs));
      runs &= ~run;
      if (!(beside(run, length_) & step_.gain.empty)) continue;
      const int size = std::popcount(run);
      sentences.push_back(say(size == longest ? "whole_longest" : "whole",
                              {{"cells", cells(run)}, {"size", size}, {"count", size}}));
    }
    sentences.push_back(say("capped"));
    return sentences;
  }

  Texts why_unreached(Bits unreached) const {
    const Claims claims = needed_claims([&](const Room& room) {
      Bits covered = 0;
      for (int index = 0; index < clue_.count; ++index) covered |= room.coverable(index);
      return !(covered & unreached);
    });
    const Room room(clue_, length_, step_.before, claims);
    Texts sentences = state(claims, room);
    for (int index = 0; index < clue_.count; ++index) {
      // Blocks keep their order, so only the nearest on each side of a cell needs a word.
      Bits nearby = first_cells(length_);
      if (index > 0) nearby &= ~first_cells(std::countr_zero(room.first(index - 1)));
      if (index + 1 < clue_.count) nearby &= first_cells(std::bit_width(room.last(index + 1)));
      const Bits reach = room.reach(index);
      if (!(nearby & unreached) || room.is_finished(index)) continue;
      if (reach & unreached) {
        sentences.push_back(say_of_block("fits_only", index, room.coverable(index)));
      } else {
        const bool is_drawn = !(reach & ~step_.before.filled);
        sentences.push_back(say_of_block(is_drawn ? "finished_block" : "reach", index, reach));
      }
    }
    sentences.push_back(say("unreached", {{"cells", cells(unreached)}}));
    return sentences;
  }

  // The line's claims, less those without which `proves` still holds.
  Claims needed_claims(const std::function<bool(const Room&)>& proves) const {
    Claims claims(clue_, length_, step_.before);
    for (int index = 0; index < clue_.count; ++index) {
      const Bits owned = std::exchange(claims.owned[index], 0);
      if (!proves(Room(clue_, length_, step_.before, claims))) claims.owned[index] = owned;
    }
    return claims;
  }

  Texts state(const Claims& claims, const Room& room) const {
    Texts sentences;
    for (int index = 0; index < clue_.count; ++index) {
      if (const Bits owned = claims.owned[index]) {
        const auto key = room.is_finished(index) ? "finished_block" : "owned";
        sentences.push_back(say_of_block(key, index, owned));
      }
    }
    return sentences;
  }

  // The cells between the nearest crosses or edges.
  Bits space_around(int cell) const {
    return stretch_around(first_cells(length_) & ~step_.before.empty, cell);
  }

  Texts every_placement() const {
    const Placements all(clue_, length_, step_.before);
    if (all.count() > kMostListed) {
      return {say("placements", {{"count", all.count()}, {"cells", cells(step_.gain.settled())}}),
              why_not_otherwise()};
    }
    Texts choices;
    for (std::uint64_t number = 0; number < all.count(); ++number) {
      choices.push_back(cells(all.at(number)));
    }
    return {say("listed_placements",
                {{"count", all.count()}, {"choices", listed(choices, "list_or", "list_or")}})};
  }

  // Too many placements to check by eye: show what the other value does to the hint's cell.
  std::string why_not_otherwise() const {
    const int cell = hint_.cell();
    if (hint_.filled()) return say("try_crossing", {{"cell", cells(bit(cell))}});
    const int longest = std::ranges::max(clue_.blocks());
    const int run = std::popcount(stretch_around(step_.before.filled | bit(cell), cell));
    if (run > longest) {
      return say("too_long", {{"cell", cells(bit(cell))}, {"count", run}, {"size", longest}});
    }
    return say("try_filling", {{"cell", cells(bit(cell))}});
  }

  std::string say(std::string_view key, Placeholders values = {}) const {
    return messages_.say(std::string("hints.").append(key), values);
  }

  std::string say_of_block(std::string_view key, int index, Bits set) const {
    return say(key, {{"block", block(index)}, {"cells", cells(set)}});
  }

  // The key of a sentence that is worded once for rows and once for columns.
  std::string in_line(const std::string& key) const {
    return key + (step_.line.is_column ? "_in_column" : "_in_row");
  }

  std::string about_line(const std::string& key) const {
    return say(in_line(key), {{"line", step_.line.index + 1}, {"clue", clue(" ")}});
  }

  std::string clue(std::string_view between) const {
    Texts numbers;
    for (int size : clue_.blocks()) numbers.push_back(std::to_string(size));
    return numbers.empty() ? "0" : joined(numbers, between);
  }

  std::string block(int index) const {
    const int size = clue_.lengths[index];
    const bool has_twin = std::ranges::count(clue_.blocks(), size) > 1;
    return say(has_twin ? "numbered_block" : "block",
               {{"size", size}, {"count", size}, {"number", index + 1}});
  }

  // Such as "cells 1, 2 and 5 to 8".
  std::string cells(Bits set) const {
    Texts parts;
    for (Bits left = set; left;) {
      const int first = std::countr_zero(left);
      const int count = std::countr_one(left >> first);
      const bool is_range = count > 2;
      parts.push_back(is_range ? say("range", {{"first", first + 1}, {"last", first + count}})
                               : std::to_string(first + 1));
      left &= ~cell_range(first, is_range ? count : 1);
    }
    return say("cells",
               {{"count", std::popcount(set)}, {"list", listed(parts, "list_more", "list_last")}});
  }

  // Adds each part to the list by the text `more_key`, and the last one by `last_key`.
  std::string listed(const Texts& parts, std::string_view more_key,
                     std::string_view last_key) const {
    std::string list = parts.empty() ? "" : parts.front();
    for (std::size_t index = 1; index < parts.size(); ++index) {
      const bool is_last = index + 1 == parts.size();
      list = say(is_last ? last_key : more_key, {{"list", list}, {"next", parts[index]}});
    }
    return list;
  }

  const Hint& hint_;
  const Step& step_;
  const Clue& clue_;
  int length_;
  const Messages& messages_;
};

}  // namespace

std::string explain(const Clues& clues, const Hint& hint, const Messages& messages) {
  return joined(Writer(clues, hint, messages).sentences(), " ");
}

}  // namespace gridmill::nonogram
