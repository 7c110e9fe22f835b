// A Python object as a `Source` for the readers of wordgame/rules/reading.hpp.
#pragma once

#include <pybind11/pybind11.h>

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gridmill::glue {

namespace py = pybind11;

// A read that fails raises ValueError, with the value's name. A list's items share its name.
class PyValue {
 public:
  PyValue(py::handle object, std::string name)
      : object_(py::reinterpret_borrow<py::object>(object)), name_(std::move(name)) {}

  [[noreturn]] void reject(const std::string& cause) const {
    // The cause may quote half a surrogate pair, which Python's text can hold.
    const py::object message = py::bytes(name_ + ": " + cause).attr("decode")("utf-8", "replace");
    PyErr_SetObject(PyExc_ValueError, message.ptr());
    throw py::error_already_set();
  }

  bool is_object() const { return PyDict_Check(object_.ptr()); }
  const std::string& key() const { return name_; }
  std::u32string key_letters() const { return PyValue(py::str(name_), name_).letters(); }

  // An item of a dict, or an attribute of anything else.
  PyValue operator[](const std::string& name) const {
    if (is_object()) return {py::object(object_[name.c_str()]), name};
    return {py::getattr(object_, name.c_str()), name};
  }
  bool has(const std::string& name) const { return !(*this)[name].object_.is_none(); }

  std::vector<PyValue> members() const {
    std::vector<PyValue> values;
    for (const auto [name, member] : py::dict(object_)) values.emplace_back(member, py::str(name));
    return values;
  }

  std::vector<PyValue> elements() const {
    const py::tuple items(object_);
    std::vector<PyValue> values;
    values.reserve(items.size());
    for (const py::handle item : items) values.emplace_back(item, name_);
    return values;
  }

  std::vector<PyValue> elements(std::size_t count) const {
    std::vector<PyValue> values = elements();
    if (values.size() == count) return values;
    reject("expected " + std::to_string(count) + " items, found " + std::to_string(values.size()));
  }

  bool flag() const { return py::bool_(object_); }

  // Any whole number, as the nearest int: the referee refuses a row of 10**30 as off the board.
  int number() const { return int(std::clamp<std::int64_t>(whole(), -INT32_MAX, INT32_MAX)); }
  int number(int low, int high) const { return static_cast<int>(within(low, high)); }
  std::int64_t points(std::int64_t most = std::int64_t{1} << 60) const {
    return within(-most, most);
  }

  std::u32string letters() const {
    PyObject* text = object_.ptr();
    if (!PyUnicode_Check(text)) reject("expected text");
    const int kind = PyUnicode_KIND(text);
    const void* data = PyUnicode_DATA(text);
    std::u32string marks(PyUnicode_GET_LENGTH(text), 0);
    for (Py_ssize_t at = 0; char32_t& mark : marks) mark = PyUnicode_READ(kind, data, at++);
    return marks;
  }

  // An index into `names`.
  std::size_t choice(std::span<const std::string_view> names) const {
    const auto found = std::ranges::find(names, object_.cast<std::string_view>());
    if (found == names.end()) reject("is none that the engine knows");
    return found - names.begin();
  }

 private:
  // One beyond 64 bits becomes the nearest that fits.
  std::int64_t whole() const {
    if (!PyIndex_Check(object_.ptr())) reject("expected a whole number");
    int overflow = 0;
    const std::int64_t found = PyLong_AsLongLongAndOverflow(object_.ptr(), &overflow);
    if (found == -1 && PyErr_Occurred()) throw py::error_already_set();
    return overflow ? overflow * INT64_MAX : found;
  }

  std::int64_t within(std::int64_t low, std::int64_t high) const {
    const std::int64_t found = whole();
    if (found >= low && found <= high) return found;
    reject("must be from " + std::to_string(low) + " to " + std::to_string(high));
  }

  py::object object_;
  std::string name_;
};

}  // namespace gridmill::glue
