#include "nonogram/hint_text.hpp"

#include <algorithm>
#include <initializer_list>
#include <vector>

#include "nonogram/hint_placements.hpp"

namespace gridmill::nonogram {
namespace {

using std::to_string;
using Texts = std::vector<std::string>;

constexpr std::uint64_t kMostListed = 3;

std::string with(std::string_view phrase, std::initializer_list<std::string_view> values) {
  std::string text;
  for (std::size_t at = 0; at < phrase.size(); ++at) {
    if (phrase[at] == '{') {
      text += values.begin()[phrase[at + 1] - '0'];
      at += 2;
    } else {
      text += phrase[at];
    }
  }
  return text;
}

std::string joined(const Texts& parts, std::string_view between, std::string_view before_last) {
  std::string text;
  for (std::size_t index = 0; index < parts.size(); ++index) {
    if (index) text += index + 1 == parts.size() ? before_last : between;
    text += parts[index];
  }
  return text;
}

// The unbroken stretch of `cells` that holds `cell`.
Bits stretch_around(Bits cells, int cell) {
  const int first = kMaxSide - std::countl_zero(~cells & first_cells(cell));
  return cell_range(first, std::countr_one(cells >> first));
}

// Writes about one line.
class Writer {
 public:
  Writer(const Clues& clues, const Hint& hint, const Phrases& phrases)
      : hint_(hint),
        step_(hint.step),
        clue_(clue_of(clues, step_.line)),
        length_(length_of(clues, step_.line)),
        say_(phrases) {}

  std::string step() const {
    const auto technique = say_.techniques[static_cast<int>(step_.technique)];
    Texts sentences = reasons();
    sentences.insert(sentences.begin(), with(say_.opening, {technique, line(), clue(" ")}));
    sentences.push_back(conclusion());
    return joined(sentences, " ", " ");
  }

  std::string mistake() const {
    const std::string verdict = with(say_.wrong_mark[hint_.filled()],
                                     {to_string(hint_.row() + 1), to_string(hint_.column() + 1)});
    return hint_.breaks_line ? verdict + " " + about_line(say_.broken_line) : verdict;
  }

  std::string about_line(std::string_view phrase) const {
    return with(phrase, {line(), clue(" ")});
  }

 private:
  std::string line() const {
    return with(say_.lines[step_.line.is_column], {to_string(step_.line.index + 1)});
  }

  std::string clue(std::string_view between) const {
    Texts numbers;
    for (int size : clue_.blocks()) numbers.push_back(to_string(size));
    return numbers.empty() ? "0" : joined(numbers, between, between);
  }

  std::string block(int index) const {
    const int size = clue_.lengths[index];
    const bool has_twin = std::ranges::count(clue_.blocks(), size) > 1;
    return with(has_twin ? say_.numbered_block : say_.only_block,
                {to_string(size), to_string(index + 1)});
  }

  // Such as "cells 1, 2 and 5 to 8".
  std::string cells(Bits set) const {
    Texts parts;
    for (Bits left = set; left;) {
      const int first = std::countr_zero(left);
      const int count = std::countr_one(left >> first);
      const std::string from = to_string(first + 1);
      parts.push_back(count > 2 ? with(say_.range, {from, to_string(first + count)}) : from);
      left &= ~cell_range(first, count > 2 ? count : 1);
    }
    return with(say_.cells[std::popcount(set) > 1], {joined(parts, ", ", say_.list_and)});
  }

  std::string conclusion() const {
    const auto [filled, empty] = step_.gain;
    if (filled && empty) return with(say_.fill_and_cross, {cells(filled), cells(empty)});
    return with(filled ? say_.fill : say_.cross, {cells(filled | empty)});
  }

  Texts reasons() const {
    switch (step_.technique) {
      case Technique::kExactFit:
        return {with(clue_.count == 1 ? say_.one_block_fits : say_.blocks_fit,
                     {clue(" + 1 + "), to_string(length_)})};
      case Technique::kFinishedLine:
        return {with(clue_.count ? say_.finished : say_.no_blocks, {cells(step_.before.filled)})};
      case Technique::kOverlap:
        return overlaps();
      case Technique::kOutOfReach:
        return reaches();
      case Technique::kEveryPlacement:
        break;
    }
    return placements();
  }

  Texts overlaps() const {
    const Extremes extremes = push_blocks(clue_, length_, step_.before);
    const bool is_column = step_.line.is_column;
    Texts sentences;
    for (int index = 0; index < clue_.count; ++index) {
      const int size = clue_.lengths[index];
      const Bits both = extremes.overlap(index, size);
      if (!(both & step_.gain.filled)) continue;
      const Bits first = cell_range(extremes.first[index], size);
      const Bits last = cell_range(extremes.last[index], size);
      if (first == last) {
        sentences.push_back(with(say_.one_place, {block(index), cells(both)}));
      } else {
        sentences.push_back(with(say_.overlap, {block(index), say_.starts[is_column], cells(first),
                                                say_.ends[is_column], cells(last), cells(both)}));
      }
    }
    return sentences;
  }

  Texts reaches() const {
    const Extremes extremes = push_blocks(clue_, length_, step_.before);
    Texts sentences;
    for (int index = 0; index < clue_.count; ++index) {
      const Bits reach = extremes.reach(index, clue_.lengths[index]);
      const bool fixed = extremes.first[index] == extremes.last[index];
      sentences.push_back(with(fixed ? say_.one_place : say_.reach, {block(index), cells(reach)}));
    }
    sentences.push_back(with(say_.unreached, {cells(step_.gain.empty)}));
    return sentences;
  }

  Texts placements() const {
    const Placements all(clue_, length_, step_.before);
    const std::string count = to_string(all.count());
    if (all.count() > kMostListed) {
      return {with(say_.placements, {count, cells(step_.gain.settled())}), why_not_otherwise()};
    }
    Texts listed;
    for (std::uint64_t number = 0; number < all.count(); ++number) {
      listed.push_back(cells(all.at(number)));
    }
    return {with(say_.listed_placements, {count, joined(listed, say_.list_or, say_.list_or)})};
  }

  // Too many placements to check by eye: show what the other value does to the hint's cell.
  std::string why_not_otherwise() const {
    const int cell = hint_.cell();
    if (!hint_.filled()) {
      const auto [shortest, longest] = std::ranges::minmax(clue_.blocks());
      const int run = std::popcount(stretch_around(step_.before.filled | bit(cell), cell));
      if (run > longest) {
        return with(say_.too_long, {cells(bit(cell)), to_string(run), to_string(longest)});
      }
      const Bits space = stretch_around(first_cells(length_) & ~step_.before.empty, cell);
      if (std::popcount(space) < shortest) {
        return with(say_.too_narrow, {cells(space), to_string(shortest)});
      }
    }
    return with(say_.trial[hint_.filled()], {cells(bit(cell))});
  }

  const Hint& hint_;
  const Step& step_;
  const Clue& clue_;
  int length_;
  const Phrases& say_;
};

}  // namespace

std::string explain(const Clues& clues, const Hint& hint, Language language) {
  const Phrases& phrases = phrases_in(language);
  const Writer writer(clues, hint, phrases);
  switch (hint.kind) {
    case HintKind::kStep:
      return writer.step();
    case HintKind::kMistake:
      return writer.mistake();
    case HintKind::kDeadEnd:
      return writer.about_line(phrases.dead_end);
    case HintKind::kSolved:
      return std::string(phrases.solved);
    case HintKind::kStuck:
      return std::string(phrases.stuck);
    case HintKind::kAmbiguous:
      return std::string(phrases.ambiguous);
    case HintKind::kContradiction:
      break;
  }
  return std::string(phrases.contradiction);
}

}  // namespace gridmill::nonogram
