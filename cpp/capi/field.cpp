#include "capi/field.hpp"

#include <charconv>
#include <cmath>
#include <optional>

#include "capi/fractions.hpp"
#include "capi/utf8.hpp"

namespace gridmill::capi {
namespace {

using Kind = JsonValue::Kind;

const JsonValue kMissing;

// Only a failure needs a path, so it is searched for then.
std::optional<std::string> path_to(const JsonValue& wanted, const JsonValue& from) {
  if (&from == &wanted) return "";
  for (std::size_t at = 0; at < from.items.size(); ++at) {
    const auto rest = path_to(wanted, from.items[at]);
    if (!rest) continue;
    if (from.kind == Kind::kObject) return '.' + from.items[at].key + *rest;
    return '[' + std::to_string(at) + ']' + *rest;
  }
  return std::nullopt;
}

template <class Number>
bool read_digits(const std::string& text, Number& number) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc{} && end == text.data() + text.size();
}

}  // namespace

Document::Document(std::string_view name, std::string_view text, gm_status status, Fault& fault)
    : name_(name), status_(status), fault_(fault) {
  if (const std::string cause = parse_json(text, root_); !cause.empty()) root().reject(cause);
}

Document::~Document() = default;

Fault& Field::fault() const { return document_->fault_; }

void Field::reject(std::string_view cause) const {
  if (fault()) return;
  std::string message = document_->name_ + ": ";
  const std::string path = path_to(*value_, document_->root_).value_or("");
  if (!path.empty()) message.append(path, path[0] == '.').append(": ");
  fault().report(document_->status_, message.append(cause));
}

const JsonValue* Field::find(std::string_view name) const {
  if (!is_object()) reject("expected an object");
  const JsonValue* found = nullptr;
  for (const JsonValue& item : value_->items) {
    if (item.key == name) found = &item;
  }
  return found;
}

Field Field::operator[](std::string_view name) const {
  const JsonValue* found = find(name);
  if (!found) reject(in_quotes(name) + " is missing");
  return {found ? *found : kMissing, *document_};
}

bool Field::has(std::string_view name) const {
  const JsonValue* found = find(name);
  return found && found->kind != Kind::kNull;
}

std::vector<Field> Field::items(Kind kind, std::string_view otherwise) const {
  std::vector<Field> fields;
  if (value_->kind != kind) reject(otherwise);
  if (fault()) return fields;
  for (const JsonValue& item : value_->items) fields.emplace_back(item, *document_);
  return fields;
}

std::vector<Field> Field::members() const { return items(Kind::kObject, "expected an object"); }

std::vector<Field> Field::elements() const { return items(Kind::kList, "expected a list"); }

std::vector<Field> Field::elements(std::size_t count) const {
  std::vector<Field> fields = elements();
  if (fields.size() == count) return fields;
  reject("expected " + std::to_string(count) + " items, found " + std::to_string(fields.size()));
  return std::vector(count, Field(kMissing, *document_));
}

bool Field::flag() const {
  if (value_->kind != Kind::kTrue && value_->kind != Kind::kFalse) reject("expected true or false");
  return value_->kind == Kind::kTrue;
}

int Field::number(int low, int high) const {
  int found = 0;
  const bool is_whole = value_->kind == Kind::kNumber && read_digits(value_->text, found);
  if (is_whole && found >= low && found <= high) return found;
  reject("expected a whole number from " + std::to_string(low) + " to " + std::to_string(high));
  return low;
}

double Field::fraction() const {
  const double found = value_->kind == Kind::kNumber ? parse_fraction(value_->text) : NAN;
  if (std::isfinite(found)) return found;
  reject("expected a number");
  return 0;
}

std::uint64_t Field::seed() const {
  std::uint64_t found = 0;
  if (!read_digits(value_->text, found)) reject("expected a whole number from 0 to 2^64 - 1");
  return found;
}

std::string Field::text() const {
  if (value_->kind != Kind::kText) reject("expected text");
  for (const char byte : value_->text) {
    if (static_cast<std::uint8_t>(byte) < ' ' || byte == 0x7F) reject("expected printable text");
  }
  return value_->text;
}

std::u32string Field::letters() const { return *decode(text()); }

std::u32string Field::key_letters() const { return *decode(key()); }

std::size_t Field::choice(std::span<const std::string_view> names) const {
  const std::string found = text();
  std::string cause = "expected one of: ";
  for (std::size_t at = 0; at < names.size(); ++at) {
    if (names[at] == found) return at;
    cause.append(at ? ", " : "").append(names[at]);
  }
  reject(cause);
  return 0;
}

Field in_known_format(Field field) {
  const int format = field["format"].number();
  if (format != 1) field.reject("this engine reads format 1, found " + std::to_string(format));
  return field;
}

std::string in_quotes(std::string_view text) { return std::string("'").append(text).append("'"); }

}  // namespace gridmill::capi
