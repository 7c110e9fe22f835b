#include "capi/editions.hpp"

#include "capi/bundle_json.hpp"

namespace gridmill::capi {
namespace {

constexpr std::string_view kFolder = "editions/";

}  // namespace

void Editions::add(std::string_view name, std::string_view bytes) {
  if (!name.starts_with(kFolder)) {
    current_.add(name, bytes);
    if (name.starts_with("messages/")) share(std::string(name), bytes);
    if (name.ends_with(".slurs.txt") || name.ends_with(".vulgar.txt") ||
        name.starts_with(kEditionsFolder) || name == kReviewFile) {
      share(newer_name(name), bytes);
    }
    return;
  }
  name.remove_prefix(kFolder.size());
  const std::size_t slash = name.find('/');
  if (slash == name.npos || !is_edition(name.substr(0, slash))) return;
  const auto [place, is_new] = further_.try_emplace(std::string(name.substr(0, slash)));
  Library& library = place->second;
  if (is_new) {
    for (const auto& [path, text] : shared_) library.add(path, text);
  }
  library.add(name.substr(slash + 1), bytes);
}

void Editions::share(const std::string& name, std::string_view bytes) {
  shared_[name] = bytes;
  for (auto& [edition, library] : further_) library.add(name, bytes);
}

Library& Editions::library_for(Field named) {
  Fault& fault = named.fault();
  const std::string edition = edition_named_in(named);
  if (edition.empty()) return current_;
  const std::string language = named["language"].text();
  if (edition == current_.edition(language, fault) || fault) return current_;

  const std::string name = edition_file(language);
  const auto found = further_.find(edition);
  // An app that adds a language's words without their edition file has not asked for editions.
  const bool has_words = current_.has("dictionaries/" + language + ".pack");
  if (found == further_.end() && has_words && !current_.has(name)) return current_;

  fault.blame_files_on(edition);
  if (found == further_.end() || !found->second.has(name)) {
    fault.bad_file(name, "is missing; add the files of edition " + edition);
    return current_;
  }
  if (const std::string own = found->second.edition(language, fault); own != edition) {
    fault.bad_file(name, "is of edition " + own);
  }
  return found->second;
}

std::string edition_named_in(Field named) {
  return named.has("edition") ? read_edition(named["edition"]) : "";
}

}  // namespace gridmill::capi
