// Letters and their tile numbers. The first letter is tile 1.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace gridmill::lexicon {

class Alphabet {
 public:
  static constexpr std::uint8_t kNoTile = 0;

  // At most 63 letters.
  explicit Alphabet(std::u32string_view letters) : letters_(letters) {
    for (char32_t letter = 0; letter < ascii_.size(); ++letter) ascii_[letter] = search(letter);
  }

  const std::u32string& letters() const { return letters_; }
  char32_t letter(std::uint8_t tile) const { return letters_[tile - 1]; }

  std::uint8_t tile(char32_t letter) const {
    return letter < ascii_.size() ? ascii_[letter] : search(letter);
  }

 private:
  std::uint8_t search(char32_t letter) const {
    const std::size_t at = letters_.find(letter);
    return at == letters_.npos ? kNoTile : static_cast<std::uint8_t>(at + 1);
  }

  std::u32string letters_;
  std::array<std::uint8_t, 128> ascii_;
};

}  // namespace gridmill::lexicon
