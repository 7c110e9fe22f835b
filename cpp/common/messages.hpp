// The texts that players read in one language, and the filling in of their placeholders.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace gridmill {

// What takes the place of `{name}`. The number called "count" also picks the plural form.
struct Placeholder {
  Placeholder(std::string_view called, std::string value) : name(called), text(std::move(value)) {}
  Placeholder(std::string_view called, std::integral auto value)
      : name(called), text(std::to_string(value)), number(static_cast<std::uint64_t>(value)) {}

  std::string_view name;
  std::string text;
  std::uint64_t number = 0;
};

using Placeholders = std::initializer_list<Placeholder>;

// A catalogue of texts by key, such as "hints.solved". A single wording has the form "other".
class Messages {
 public:
  static constexpr std::size_t kPluralCounts = 200;
  using Forms = std::map<std::string, std::string, std::less<>>;
  // Keys share long starts, so their lengths tell them apart sooner than their letters.
  struct ShorterFirst {
    using is_transparent = void;
    bool operator()(std::string_view one, std::string_view other) const {
      return one.size() != other.size() ? one.size() < other.size() : one < other;
    }
  };
  using Texts = std::map<std::string, Forms, ShorterFirst>;

  // `plural` names the form for each count below kPluralCounts.
  Messages(std::vector<std::string> plural, Texts texts)
      : plural_(std::move(plural)), texts_(std::move(texts)) {
    plural_.resize(kPluralCounts, "other");
  }

  const Texts& texts() const { return texts_; }

  // The text for `key`, filled in. An unknown key or placeholder stands as written, so it shows.
  std::string say(std::string_view key, Placeholders values = {}) const {
    return say(key, std::span(values));
  }

  std::string say(std::string_view key, std::span<const Placeholder> values) const {
    const auto text = texts_.find(key);
    if (text == texts_.end()) return std::string(key);
    const Forms& forms = text->second;
    const Placeholder* count = find(values, "count");
    auto form = count ? forms.find(form_for(count->number)) : forms.end();
    if (form == forms.end()) form = forms.find("other");
    return form == forms.end() ? std::string(key) : fill(form->second, values);
  }

 private:
  // Above 100, plural rules look only at the last two digits.
  const std::string& form_for(std::uint64_t count) const {
    return plural_[count < kPluralCounts ? count : 100 + count % 100];
  }

  static const Placeholder* find(std::span<const Placeholder> values, std::string_view name) {
    const auto found = std::ranges::find(values, name, &Placeholder::name);
    return found == values.end() ? nullptr : &*found;
  }

  static std::string fill(std::string_view rest, std::span<const Placeholder> values) {
    std::string text;
    text.reserve(rest.size());
    while (!rest.empty()) {
      const std::size_t end = rest.front() == '{' ? rest.find('}') : rest.npos;
      const Placeholder* value = end == rest.npos ? nullptr : find(values, rest.substr(1, end - 1));
      if (value) {
        text += value->text;
        rest.remove_prefix(end + 1);
      } else {
        const std::string_view plain = rest.substr(0, rest.find('{', 1));
        text += plain;
        rest.remove_prefix(plain.size());
      }
    }
    return text;
  }

  std::vector<std::string> plural_;
  Texts texts_;
};

}  // namespace gridmill
