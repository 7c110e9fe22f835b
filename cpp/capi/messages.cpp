// Finds a language's texts: in its messages/CODE.json if the app added that, or else built in.
#include "capi/library.hpp"
#include "common/built_in_messages.hpp"

namespace gridmill::capi {
namespace {

std::string messages_file(const std::string& language) { return "messages/" + language + ".json"; }

// The built-in language that stands in for `language`: nl for nl-be, and English for most.
const BuiltInLanguage& fallback_for(std::string_view language) {
  const auto find = [](std::string_view code) {
    return std::ranges::find(kBuiltInLanguages, code, &BuiltInLanguage::code);
  };
  const BuiltInLanguage* own = find(language.substr(0, language.find('-')));
  return own == std::end(kBuiltInLanguages) ? *find("en") : *own;
}

// Whether `text` has only placeholders that this engine fills in for the built-in text.
bool can_fill(const Messages::Forms& text, const Messages::Forms& built_in) {
  std::string known = built_in.size() > 1 ? "{count}" : "";
  for (const auto& [form, wording] : built_in) known += wording;
  for (const auto& [form, wording] : text) {
    for (std::size_t at = wording.find('{'); at != wording.npos; at = wording.find('{', at + 1)) {
      const std::size_t end = wording.find('}', at);
      if (end == wording.npos) break;
      if (known.find(wording.substr(at, end + 1 - at)) == known.npos) return false;
    }
  }
  return true;
}

// A file's text and a built-in one follow different plural rules. So the catalogue has a form for
// each pair of forms that a count can take, and here is the pair, by that form's name.
struct FormPair {
  std::string in_file, built_in;
};
using FormPairs = std::map<std::string, FormPair>;

Messages::Forms file_forms(Field text, const FormPairs& pairs) {
  if (!text.is_object()) return {{"other", text.text()}};
  Messages::Forms forms;
  for (const auto& [name, pair] : pairs) forms[name] = text[pair.in_file].text();
  if (text.has("other")) forms["other"] = text["other"].text();
  return forms;
}

Messages::Forms built_in_forms(Messages::Forms text, const FormPairs& pairs) {
  for (const auto& [name, pair] : pairs) {
    if (const auto form = text.find(pair.built_in); form != text.end()) text[name] = form->second;
  }
  return text;
}

// Reads the texts that the engine says. A file from another release may lack one, or have it with
// other placeholders; the built-in text then serves.
Messages read_messages(Field file, const std::string& language,
                       const std::map<std::string, Messages>& built_in) {
  if (const std::string found = file["language"].text(); found != language) {
    file.reject("holds the messages of " + in_quotes(found));
  }
  const BuiltInLanguage& fallback = fallback_for(language);
  std::vector<std::string> plural;
  FormPairs pairs;
  for (const Field form : file["plural"].elements(Messages::kPluralCounts)) {
    const FormPair pair{form.text(), fallback.plural[plural.size()]};
    plural.push_back(pair.in_file + "+" + pair.built_in);
    pairs.emplace(plural.back(), pair);
  }
  Messages::Texts texts;
  for (const auto& [key, standard] : built_in.at(fallback.code).texts()) {
    const std::string section = key.substr(0, key.find('.')), name = key.substr(section.size() + 1);
    Messages::Forms own;
    if (file.has(section) && file[section].has(name)) own = file_forms(file[section][name], pairs);
    const bool serves = !own.empty() && can_fill(own, built_in.at("en").texts().at(key));
    texts[key] = serves ? std::move(own) : built_in_forms(standard, pairs);
  }
  return {std::move(plural), std::move(texts)};
}

// An entry of an Accept-Language header, such as "nl-BE;q=0.8".
struct Preference {
  std::string code;   // As files are named: nl-be.
  int weight = 1000;  // In thousandths. At 0, the language is not wanted.
};

// Reads the first entry of `locales`, and removes it.
Preference take_preference(std::string_view& locales) {
  constexpr std::size_t kLongestCode = 64;
  Preference read;
  bool is_in_weight = false;
  int place_value = 1000;
  while (!locales.empty()) {
    const char mark = locales.front();
    locales.remove_prefix(1);
    if (mark == ',') break;
    if (mark == ';') {
      is_in_weight = true;
      read.weight = 0;
    } else if (is_in_weight && mark >= '0' && mark <= '9') {
      read.weight += (mark - '0') * place_value;
      place_value /= 10;
    } else if (!is_in_weight && mark != ' ' && read.code.size() < kLongestCode) {
      const bool is_capital = mark >= 'A' && mark <= 'Z';
      read.code += mark == '_' ? '-' : static_cast<char>(is_capital ? mark - 'A' + 'a' : mark);
    }
  }
  return read;
}

}  // namespace

const Messages* Library::messages(const std::string& language, Fault& fault) {
  if (const auto kept = messages_.find(language); kept != messages_.end()) return &kept->second;
  const auto built_in = built_in_messages();
  const std::string name = messages_file(language);
  if (built_in.contains(language) && !files_.contains(name)) {
    return &messages_.emplace(language, built_in.at(language)).first->second;
  }
  const Document added = document(name, fault);
  Messages read = read_messages(in_known_format(added.root()), language, built_in);
  return fault ? nullptr : &messages_.emplace(language, std::move(read)).first->second;
}

const Messages* Library::messages_for(std::string_view locales, Fault& fault) {
  std::string best = "en";
  int best_weight = 0;
  while (!locales.empty()) {
    Preference wanted = take_preference(locales);
    std::string& code = wanted.code;
    while (wanted.weight > best_weight && !code.empty()) {
      if (has(messages_file(code)) || code == fallback_for(code).code) {
        best = code;
        best_weight = wanted.weight;
      }
      const std::size_t dash = code.rfind('-');
      code.resize(dash == code.npos ? 0 : dash);
    }
  }
  return messages(best, fault);
}

}  // namespace gridmill::capi
