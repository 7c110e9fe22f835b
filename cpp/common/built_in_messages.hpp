// Gives the hints, refusals and comments of the languages that need no file.
#pragma once

#include "common/messages.hpp"

namespace gridmill {

struct BuiltInLanguage {
  const char* code;
  const char* plural[Messages::kPluralCounts];
};

struct BuiltInText {
  const char *language, *key, *form, *text;
};

// kBuiltInLanguages and kBuiltInTexts, which Gridmill's build writes from configs/messages/.
#include "common/built_in_messages.inc"

// By language code.
inline std::map<std::string, Messages> built_in_messages() {
  std::map<std::string, Messages> languages;
  for (const auto& [code, plural] : kBuiltInLanguages) {
    Messages::Texts texts;
    for (const BuiltInText& row : kBuiltInTexts) {
      if (std::string_view(row.language) == code) texts[row.key][row.form] = row.text;
    }
    languages.emplace(code, Messages({std::begin(plural), std::end(plural)}, std::move(texts)));
  }
  return languages;
}

}  // namespace gridmill
