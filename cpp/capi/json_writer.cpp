#include "capi/json_writer.hpp"

#include "capi/fractions.hpp"

namespace gridmill::capi {

Json::Json() : written_("null") {}

Json::Json(bool flag) : written_(flag ? "true" : "false") {}

Json::Json(std::int64_t number) : written_(std::to_string(number)) {}

Json::Json(double number) : written_(format_fraction(number)) {}

Json::Json(std::string_view text) : written_("\"") {
  for (const char byte : text) {
    if (byte == '"' || byte == '\\') written_ += '\\';
    if (static_cast<std::uint8_t>(byte) >= ' ') {
      written_ += byte;
    } else {
      written_ += byte < 16 ? "\\u000" : "\\u001";
      written_ += "0123456789abcdef"[byte % 16];
    }
  }
  written_ += '"';
}

Json Json::verbatim(std::string written) {
  Json json;
  json.written_.swap(written);
  return json;
}

Json Json::list(std::initializer_list<Json> items) {
  Json json;
  json.written_ = "[]";
  for (const Json& item : items) json.add(item);
  return json;
}

Json Json::object(std::initializer_list<Member> members) {
  Json json;
  json.written_ = "{}";
  for (const auto& [key, value] : members) json.append(Json(key).written_ + ':' + value.written_);
  return json;
}

void Json::add_all(std::initializer_list<Member> members) {
  for (const Member& member : members) add(member.key, member.value);
}

void Json::append(std::string_view item) {
  const char closer = written_.back();
  written_.pop_back();
  if (written_.size() > 1) written_ += ',';
  written_ += item;
  written_ += closer;
}

}  // namespace gridmill::capi
