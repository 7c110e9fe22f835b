// Writes JSON without spaces, with members in the order given.
#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

namespace gridmill::capi {

// A value that is written already. Text must be valid UTF-8.
class Json {
 public:
  struct Member;

  Json();  // null
  Json(bool flag);
  Json(std::int64_t number);
  template <std::integral Number>
  Json(Number number) : Json(static_cast<std::int64_t>(number)) {}
  Json(double number);  // Finite.
  Json(std::string_view text);
  Json(const char* text) : Json(std::string_view(text)) {}
  Json(const std::string& text) : Json(std::string_view(text)) {}

  static Json verbatim(std::string written);  // It must be JSON.
  static Json list(std::initializer_list<Json> items = {});
  static Json object(std::initializer_list<Member> members);

  // Appends to a list.
  void add(const Json& item) { append(item.written_); }
  // Appends to an object.
  void add(std::string_view key, const Json& value) {
    append(Json(key).written_ + ':' + value.written_);
  }
  void add_all(std::initializer_list<Member> members);

  const std::string& written() const { return written_; }

 private:
  void append(std::string_view item);

  std::string written_;
};

struct Json::Member {
  const char* key;
  Json value;
};

}  // namespace gridmill::capi
