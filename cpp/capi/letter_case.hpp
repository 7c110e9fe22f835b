// Between capitals and small letters. The C library needs a locale for that.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gridmill::capi {

// In a range with a step of 2, capitals and small letters alternate.
struct CaseRange {
  char32_t first, last, first_small;
  unsigned step;
};
inline constexpr CaseRange kCaseRanges[] = {
    {U'A', U'Z', U'a', 1}, {U'À', U'Ö', U'à', 1},  {U'Ø', U'Þ', U'ø', 1}, {U'Ā', U'Į', U'ā', 2},
    {U'İ', U'İ', U'i', 1}, {U'Ĳ', U'Ķ', U'ĳ', 2},  {U'Ĺ', U'Ň', U'ĺ', 2}, {U'Ŋ', U'Ŷ', U'ŋ', 2},
    {U'Ÿ', U'Ÿ', U'ÿ', 1}, {U'Ź', U'Ž', U'ź', 2},  {U'Ə', U'Ə', U'ə', 1}, {U'Ơ', U'Ơ', U'ơ', 1},
    {U'Ư', U'Ư', U'ư', 1}, {U'Ǎ', U'Ǜ', U'ǎ', 2},  {U'Ǟ', U'Ǯ', U'ǟ', 2}, {U'Ǹ', U'Ȟ', U'ǹ', 2},
    {U'Α', U'Ρ', U'α', 1}, {U'Σ', U'Ϋ', U'σ', 1},  {U'Ѐ', U'Џ', U'ѐ', 1}, {U'А', U'Я', U'а', 1},
    {U'Ҋ', U'Ҿ', U'ҋ', 2}, {U'Ӑ', U'Ԯ', U'ӑ', 2}, {U'Ա', U'Ֆ', U'ա', 1}, {U'Ḁ', U'Ẕ', U'ḁ', 2},
    {U'ẞ', U'ẞ', U'ß', 1}, {U'Ạ', U'Ỿ', U'ạ', 2},
};

// The small form of a Latin, Greek, Cyrillic or Armenian capital, as in gridmill/support/text.py.
inline std::optional<char32_t> small_of(char32_t capital, std::u32string_view alphabet) {
  if (capital == U'I' && alphabet.find(U'İ') != alphabet.npos) return U'ı';
  for (const auto& [first, last, first_small, step] : kCaseRanges) {
    if (capital >= first && capital <= last && (capital - first) % step == 0) {
      return first_small + (capital - first);
    }
  }
  return std::nullopt;
}

// The inverse of `small_of`. Any other mark stays, and so does a letter of the alphabet.
inline char32_t capital_of(char32_t mark, std::u32string_view alphabet) {
  if (alphabet.find(mark) != alphabet.npos) return mark;
  if (mark == U'i' && alphabet.find(U'İ') != alphabet.npos) return U'İ';
  if (mark == U'ı') return U'I';
  if (mark == U'ς') return U'Σ';
  for (const auto& [first, last, first_small, step] : kCaseRanges) {
    const char32_t offset = mark - first_small;
    if (mark >= first_small && offset <= last - first && offset % step == 0) return first + offset;
  }
  return mark;
}

inline std::u32string in_capitals(std::u32string word, std::u32string_view alphabet) {
  for (char32_t& mark : word) mark = capital_of(mark, alphabet);
  return word;
}

}  // namespace gridmill::capi
