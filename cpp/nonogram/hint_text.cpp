// Puts a hint into words: picks its sentences from the `hints` of configs/messages/.
#include <algorithm>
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

// The unbroken stretch of `cells` that holds `cell`.
Bits stretch_around(Bits cells, int cell) {
  const int first = kMaxSide - std::countl_zero(~cells & first_cells(cell));
  return cell_range(first, std::countr_one(cells >> first));
}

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
    return {verdict};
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
    const Extremes extremes = push_blocks(clue_, length_, step_.before);
    Texts sentences;
    for (int index = 0; index < clue_.count; ++index) {
      const int size = clue_.lengths[index];
      const Bits both = extremes.overlap(index, size);
      if (!(both & step_.gain.filled)) continue;
      const Bits first = cell_range(extremes.first[index], size);
      const Bits last = cell_range(extremes.last[index], size);
      sentences.push_back(
          say(first == last ? "one_place" : in_line("overlap"), {{"block", block(index)},
                                                                 {"first_cells", cells(first)},
                                                                 {"last_cells", cells(last)},
                                                                 {"cells", cells(both)}}));
    }
    return sentences;
  }

  Texts out_of_reach() const {
    const Extremes extremes = push_blocks(clue_, length_, step_.before);
    Texts sentences;
    for (int index = 0; index < clue_.count; ++index) {
      const Bits reach = extremes.reach(index, clue_.lengths[index]);
      const bool fixed = extremes.first[index] == extremes.last[index];
      sentences.push_back(
          say(fixed ? "one_place" : "reach", {{"block", block(index)}, {"cells", cells(reach)}}));
    }
    sentences.push_back(say("unreached", {{"cells", cells(step_.gain.empty)}}));
    return sentences;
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
    const auto [shortest, longest] = std::ranges::minmax(clue_.blocks());
    const int run = std::popcount(stretch_around(step_.before.filled | bit(cell), cell));
    if (run > longest) {
      return say("too_long", {{"cell", cells(bit(cell))}, {"count", run}, {"size", longest}});
    }
    const Bits space = stretch_around(first_cells(length_) & ~step_.before.empty, cell);
    if (std::popcount(space) < shortest) {
      return say("too_narrow", {{"cells", cells(space)}, {"size", shortest}});
    }
    return say("try_filling", {{"cell", cells(bit(cell))}});
  }

  std::string say(std::string_view key, Placeholders values = {}) const {
    return messages_.say(std::string("hints.").append(key), values);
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
    return say(has_twin ? "numbered_block" : "block", {{"size", size}, {"number", index + 1}});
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
