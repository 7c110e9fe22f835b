#include "capi/json_reader.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>

#include "capi/utf8.hpp"
#include "lexicon/bytes.hpp"

namespace gridmill::capi {
namespace {

using Kind = JsonValue::Kind;

// Each `read_` function gives false at the first fault, and leaves `rest` there.
struct Parser {
  std::string_view rest;
  bool is_too_deep = false;

  bool take(std::string_view expected) {
    if (!rest.starts_with(expected)) return false;
    rest.remove_prefix(expected.size());
    return true;
  }

  bool take_run(std::string_view characters) {
    const std::size_t length = std::min(rest.find_first_not_of(characters), rest.size());
    rest.remove_prefix(length);
    return length > 0;
  }

  void skip_space() { take_run(" \t\r\n"); }

  bool take_token(std::string_view expected) {
    skip_space();
    return take(expected);
  }

  bool read_value(JsonValue& value, int depth) {
    const auto starts = [&](std::string_view token, Kind kind) {
      value.kind = kind;
      return take(token);
    };
    skip_space();
    if (starts("\"", Kind::kText)) return read_text(value.text);
    if (starts("[", Kind::kList)) return read_items(value, "]", depth + 1);
    if (starts("{", Kind::kObject)) return read_items(value, "}", depth + 1);
    if (starts("true", Kind::kTrue) || starts("false", Kind::kFalse)) return true;
    if (starts("null", Kind::kNull)) return true;
    value.kind = Kind::kNumber;
    return read_number(value.text);
  }

  bool read_items(JsonValue& value, std::string_view closer, int depth) {
    is_too_deep = depth > kMostJsonDepth;
    if (is_too_deep) return false;
    if (take_token(closer)) return true;
    do {
      JsonValue& item = value.items.emplace_back();
      if (value.kind == Kind::kObject && !read_key(item.key)) return false;
      if (!read_value(item, depth)) return false;
    } while (take_token(","));
    return take(closer);
  }

  bool read_key(std::string& key) { return take_token("\"") && read_text(key) && take_token(":"); }

  bool read_number(std::string& text) {
    constexpr std::string_view kDigits = "0123456789";
    const std::string_view start = rest;
    take("-");
    if (!take("0") && !take_run(kDigits)) return false;
    if (take(".") && !take_run(kDigits)) return false;
    if (take("e") || take("E")) {
      if (!take("+")) take("-");
      if (!take_run(kDigits)) return false;
    }
    text = start.substr(0, start.size() - rest.size());
    return true;
  }

  bool read_text(std::string& text) {
    while (!take("\"")) {
      if (rest.empty() || static_cast<std::uint8_t>(rest[0]) < ' ') return false;
      if (take("\\")) {
        if (!read_escape(text)) return false;
      } else {
        text += rest[0];
        rest.remove_prefix(1);
      }
    }
    return decode(text).has_value();
  }

  bool read_escape(std::string& text) {
    constexpr std::string_view kNames = "\"\\/bfnrt", kMeanings = "\"\\/\b\f\n\r\t";
    for (std::size_t at = 0; at < kNames.size(); ++at) {
      if (!take(kNames.substr(at, 1))) continue;
      text += kMeanings[at];
      return true;
    }
    std::uint32_t letter = 0, low = 0;
    if (!read_code_unit(letter)) return false;
    if (letter >> 10 == 0xD800 >> 10) {
      if (!take("\\") || !read_code_unit(low) || low >> 10 != 0xDC00 >> 10) return false;
      letter = 0x10000 + ((letter & 0x3FF) << 10 | (low & 0x3FF));
    }
    text += lexicon::to_utf8(letter);
    return true;
  }

  bool read_code_unit(std::uint32_t& unit) {
    if (!take("u") || rest.size() < 4) return false;
    const char* digits = rest.data();
    rest.remove_prefix(4);
    return std::from_chars(digits, digits + 4, unit, 16).ptr == digits + 4;
  }
};

}  // namespace

std::string parse_json(std::string_view text, JsonValue& value) {
  if (text.size() > kMostJsonBytes) return "has over " + std::to_string(kMostJsonBytes) + " bytes";
  Parser parser{text};
  parser.take("\xEF\xBB\xBF");
  const bool is_whole = parser.read_value(value, 0);
  parser.skip_space();
  if (is_whole && parser.rest.empty()) return "";
  value = {};
  if (parser.is_too_deep) return "nests deeper than " + std::to_string(kMostJsonDepth) + " levels";
  return "is not JSON in UTF-8, near byte " + std::to_string(text.size() - parser.rest.size());
}

}  // namespace gridmill::capi
