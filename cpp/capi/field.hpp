// JSON that is checked as it is read, with errors that name the document and the field.
//
// A failed read reports to the call's Fault and gives a harmless value: a number within the bounds
// asked for, a list of the length asked for. So a reader goes on, and looks at the fault once.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "capi/fault.hpp"
#include "capi/json_reader.hpp"

namespace gridmill::capi {

class Document;

// Valid while its document lives.
class Field {
 public:
  Field(const JsonValue& value, const Document& document) : value_(&value), document_(&document) {}

  Fault& fault() const;
  void reject(std::string_view cause) const;

  bool is_null() const { return value_->kind == JsonValue::Kind::kNull; }
  bool is_object() const { return value_->kind == JsonValue::Kind::kObject; }
  const std::string& key() const { return value_->key; }
  std::u32string key_letters() const;

  Field operator[](std::string_view name) const;
  bool has(std::string_view name) const;  // A null counts as left out.
  bool mentions(std::string_view name) const { return find(name); }
  std::vector<Field> members() const;
  std::vector<Field> elements() const;
  std::vector<Field> elements(std::size_t count) const;

  bool flag() const;
  int number(int low = INT32_MIN, int high = INT32_MAX) const;
  int points() const { return number(); }
  double fraction() const;     // Any finite number.
  std::uint64_t seed() const;  // A number or its digits as text, since JavaScript rounds.
  std::string text() const;
  std::u32string letters() const;
  std::size_t choice(std::span<const std::string_view> names) const;  // An index into `names`.

 private:
  const JsonValue* find(std::string_view name) const;
  std::vector<Field> items(JsonValue::Kind kind, std::string_view otherwise) const;

  const JsonValue* value_;
  const Document* document_;
};

class Document {
 public:
  // Whatever is wrong with it goes to `fault`, as `status`.
  Document(std::string_view name, std::string_view text, gm_status status, Fault& fault);
  Document(const Document&) = delete;
  ~Document();

  Field root() const { return {root_, *this}; }

 private:
  friend class Field;

  std::string name_;
  gm_status status_;
  Fault& fault_;
  JsonValue root_;
};

// `field`, after a check that it gives 1 as its `format`.
Field in_known_format(Field field);

std::string in_quotes(std::string_view text);

}  // namespace gridmill::capi
