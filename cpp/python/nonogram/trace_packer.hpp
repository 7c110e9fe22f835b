// Packs the steps of many puzzles, with their explanations, for the preview's page.
// preview/static/player-data.js unpacks them.
#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "nonogram/hint.hpp"

namespace gridmill::nonogram {

// Sentences differ mostly in their numbers. So each is stored as a pattern, in which every 0 stands
// for a number, and those numbers. All puzzles of one packer share the patterns.
class TracePacker {
 public:
  explicit TracePacker(std::vector<const Messages*> languages) : languages_(std::move(languages)) {}

  // Numbers in LEB128. For each step: its technique, whether its line is a column, the line's
  // index, the count of its cells and their places in the line, and its sentences in each language.
  std::string pack(const Clues& clues) {
    std::string packed;
    for (const Step& step : steps_through(clues)) {
      put(packed, static_cast<int>(step.technique));
      put(packed, step.line.is_column);
      put(packed, step.line.index);
      put(packed, count_cells(step.gain.settled()));
      for (Bits left = step.gain.settled(); left; left &= left - 1) {
        put(packed, std::countr_zero(left));
      }
      for (const Messages* messages : languages_) {
        put_sentences(packed, explain(clues, {HintKind::kStep, step}, *messages));
      }
    }
    return packed;
  }

  const std::vector<std::string>& patterns() const { return patterns_; }

 private:
  static void put(std::string& packed, std::size_t number) {
    for (; number >= 0x80; number >>= 7) packed += static_cast<char>(number | 0x80);
    packed += static_cast<char>(number);
  }

  // Each sentence is its pattern's number, from 1, and then its own numbers. A 0 follows the last.
  void put_sentences(std::string& packed, std::string_view text) {
    while (!text.empty()) {
      const std::size_t stop = text.find(". ");
      const std::string_view sentence = text.substr(0, stop == text.npos ? stop : stop + 2);
      split(sentence);
      const auto [known, is_new] = pattern_numbers_.try_emplace(pattern_, patterns_.size() + 1);
      if (is_new) patterns_.push_back(pattern_);
      put(packed, known->second);
      packed += numbers_;
      text.remove_prefix(sentence.size());
    }
    put(packed, 0);
  }

  // Sets `pattern_` and `numbers_`. Long numbers, and those such as 07, stay in the pattern.
  void split(std::string_view sentence) {
    const auto is_digit = [](char letter) { return letter >= '0' && letter <= '9'; };
    pattern_.clear();
    numbers_.clear();
    for (auto at = sentence.begin(); at != sentence.end();) {
      const auto digits = std::find_if(at, sentence.end(), is_digit);
      const auto after = std::find_if_not(digits, sentence.end(), is_digit);
      const bool is_small = after - digits == 1 || (after - digits == 2 && *digits != '0');
      pattern_.append(at, is_small ? digits : after);
      if (is_small) {
        pattern_ += '0';
        put(numbers_, after[-1] - '0' + (after - digits == 2 ? 10 * (*digits - '0') : 0));
      }
      at = after;
    }
  }

  std::vector<const Messages*> languages_;
  std::vector<std::string> patterns_;
  std::unordered_map<std::string, std::size_t> pattern_numbers_;
  std::string pattern_, numbers_;  // Of the sentence in hand; members, to reuse their memory.
};

}  // namespace gridmill::nonogram
