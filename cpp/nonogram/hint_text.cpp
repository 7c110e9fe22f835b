// Puts a hint into words: picks its sentences from the `hints` of configs/messages/.
#include <algorithm>
#include <vector>

#include "nonogram/hint.hpp"
#include "nonogram/placements.hpp"

namespace gridmill::nonogram {
namespace {

using Texts = std::vector<std::string>;

constexpr std::uint64_t kMostListed = 3;
constexpr int kMostWords = 45;

// What a hint leaves out to stay short, from the least to the most.
enum class Omit { kNothing, kAsides, kDetails, kMiddleOfClue, kReason };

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

// Writes the sentences of one hint.
class Writer {
 public:
  Writer(const Clues& clues, const Hint& hint, const Messages& messages, Omit omit)
      : hint_(hint),
        step_(hint.step),
        clue_(clue_of(clues, step_.line)),
        length_(length_of(clues, step_.line)),
        messages_(messages),
        omit_(omit) {}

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
    Texts sentences{opening};
    if (const Bits borrowed = hint_.borrowed) {
      const std::string key = hint_.is_shown_across ? in_line("borrowed") : "borrowed_from_afar";
      sentences.push_back(say(key, {{"cells", cells(borrowed)}, {"count", count_cells(borrowed)}}));
    }
    if (omit_ < Omit::kReason) {
      for (const std::string& reason : reasons()) sentences.push_back(reason);
    }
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
    const Bits filled = step_.gain.filled, empty = step_.gain.empty & ~hint_.borrowed;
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
    const int gaps = clue_.count - 1;
    const std::string sum = omit_ < Omit::kDetails
                                ? clue(" + 1 + ")
                                : std::to_string(length_ - gaps) + " + " + std::to_string(gaps);
    return {say("blocks_fit", {{"sum", sum}, {"count", length_}})};
  }

  Texts finished_line() const {
    if (clue_.count == 0) return {say("no_blocks")};
    if (omit_ >= Omit::kDetails) return {say("finished_in_short")};
    return {say("finished", {{"cells", cells(step_.before.filled)}})};
  }

  Texts overlap() const {
    const Placements all = placements();
    int index = 0;
    while (!(all.range_of(index).overlap() & step_.gain.filled)) ++index;
    const auto [first, last, coverable] = all.range_of(index);
    if (first == last) return {why_fixed(index, first)};
    if (omit_ >= Omit::kDetails) return {say_of_block("overlap_in_short", index, first & last)};
    Texts sentences;
    const Bits owned = Claims(clue_, length_, step_.before).owned[index];
    if (owned && omit_ < Omit::kAsides) sentences.push_back(say_of_block("owned", index, owned));
    sentences.push_back(say(in_line("overlap"), {{"block", block(index)},
                                                 {"first_cells", cells(first)},
                                                 {"last_cells", cells(last)},
                                                 {"cells", cells(first & last)}}));
    return sentences;
  }

  // Names what holds a block that cannot slide at all.
  std::string why_fixed(int index, Bits first) const {
    const Bits owned = step_.before.filled & first;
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
    for (Bits ends = whole & beside(gain, length_); ends; ends &= ends - 1) {
      const Bits run = stretch_around(whole, std::countr_zero(ends));
      if (!(gain & ~beside(run, length_))) return why_capped(run);
    }
    const int shortest = std::ranges::min(clue_.blocks());
    if (std::popcount(space_around(hint_.cell())) >= shortest) return why_unreached(gain);
    return {say("too_narrow", {{"cells", cells(gain)}, {"size", shortest}, {"count", shortest}})};
  }

  Texts why_capped(Bits run) const {
    const int size = std::popcount(run);
    return {say(size == std::ranges::max(clue_.blocks()) ? "whole_longest" : "whole",
                {{"cells", cells(run)}, {"size", size}, {"count", size}}),
            say("capped")};
  }

  Texts why_unreached(Bits unreached) const {
    const Placements all = placements();
    // As numbers, sets of cells compare by their last cell.
    const auto ends_before = [&](int index) { return all.range_of(index).last < unreached; };
    const auto starts_after = [&](int index) { return all.range_of(index).first > unreached; };
    Texts sentences;
    for (int index = 0; index < clue_.count && omit_ < Omit::kDetails; ++index) {
      // Blocks keep their order, so only the nearest on each side needs a word.
      if (index + 1 < clue_.count && ends_before(index + 1)) continue;
      if (index > 0 && starts_after(index - 1)) continue;
      const Bits set = all.range_of(index).coverable;
      const char* key = set == stretch_around(set, std::countr_zero(set)) ? "reach" : "fits_only";
      sentences.push_back(
          say_of_block(set & ~step_.before.filled ? key : "finished_block", index, set));
    }
    if (omit_ != Omit::kAsides)
      sentences.push_back(say("unreached", {{"cells", cells(unreached)}}));
    return sentences;
  }

  Placements placements() const { return Placements(clue_, length_, step_.before); }

  // The cells between the nearest crosses or edges.
  Bits space_around(int cell) const {
    return stretch_around(first_cells(length_) & ~step_.before.empty, cell);
  }

  Texts every_placement() const {
    const Placements all = placements();
    if (omit_ >= Omit::kDetails) return {why_not_otherwise()};
    if (all.count() > kMostListed) {
      return {say("placements", {{"count", all.count()}, {"cells", cells(bit(hint_.cell()))}}),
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
    if (omit_ >= Omit::kMiddleOfClue && clue_.count > 3) {
      numbers = {numbers.front(), "...", numbers.back()};
    }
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
  Omit omit_;
};

}  // namespace

std::string explain(const Clues& clues, const Hint& hint, const Messages& messages) {
  for (Omit omit = Omit::kNothing;; omit = static_cast<Omit>(static_cast<int>(omit) + 1)) {
    std::string text = joined(Writer(clues, hint, messages, omit).sentences(), " ");
    if (std::ranges::count(text, ' ') < kMostWords || omit == Omit::kReason) return text;
  }
}

}  // namespace gridmill::nonogram
