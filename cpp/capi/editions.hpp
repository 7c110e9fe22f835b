// Keeps the files of several editions apart, so that each game is played by its own.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "capi/library.hpp"

namespace gridmill::capi {

// The current release's library, and one for each further edition.
class Editions {
 public:
  // A name of the form editions/ID/PATH goes to that edition, and any other to the current release.
  void add(std::string_view name, std::string_view bytes);

  Library& current() { return current_; }

  // The library for a state or request with a `language` and maybe an `edition`. From here on, a
  // fault in a further edition's files names that edition.
  Library& library_for(Field named);

 private:
  void share(const std::string& name, std::string_view bytes);

  Library current_;
  std::map<std::string, Library> further_;
  // The current release's messages, review limits, and blocked and avoided words, which serve all
  // editions.
  std::map<std::string, std::string> shared_;
};

// The `edition` of a state or request; "" if it names none.
std::string edition_named_in(Field named);

}  // namespace gridmill::capi
