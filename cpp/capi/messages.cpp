// Finds a language's texts: in its messages/CODE.json if the app added that, or else built in.
#include "capi/library.hpp"
#include "common/built_in_messages.hpp"

namespace gridmill::capi {
namespace {

constexpr std::string_view kMessagesFolder = "messages/", kEnding = ".json";

Messages::Forms read_forms(Field text, const std::vector<std::string>& plural) {
  if (!text.is_object()) return {{"other", text.text()}};
  Messages::Forms forms;
  for (const std::string& form : plural) forms[form] = text[form].text();
  return forms;
}

// Reads every text that `english` has. The file's other texts are not the engine's.
Messages read_messages(Field file, const std::string& language, const Messages& english) {
  if (const std::string found = file["language"].text(); found != language) {
    file.reject("holds the messages of " + in_quotes(found));
  }
  std::vector<std::string> plural;
  for (const Field form : file["plural"].elements(Messages::kPluralCounts)) {
    plural.push_back(form.text());
  }
  Messages::Texts texts;
  for (const auto& [key, forms] : english.texts()) {
    const std::size_t dot = key.find('.');
    texts[key] = read_forms(file[key.substr(0, dot)][key.substr(dot + 1)], plural);
  }
  return {std::move(plural), std::move(texts)};
}

}  // namespace

const Messages* Library::messages(const std::string& language, Fault& fault) {
  if (const auto kept = messages_.find(language); kept != messages_.end()) return &kept->second;
  const auto built_in = built_in_messages();
  const std::string name = std::string(kMessagesFolder).append(language).append(kEnding);
  if (built_in.contains(language) && !files_.contains(name)) {
    return &messages_.emplace(language, built_in.at(language)).first->second;
  }
  const Document added = document(name, fault);
  Messages read = read_messages(in_known_format(added.root()), language, built_in.at("en"));
  return fault ? nullptr : &messages_.emplace(language, std::move(read)).first->second;
}

std::vector<std::string_view> Library::message_languages() const {
  std::vector<std::string_view> codes;
  for (const BuiltInLanguage& language : kBuiltInLanguages) codes.push_back(language.code);
  for (const auto& [path, bytes] : files_) {
    std::string_view code = path;
    if (!code.starts_with(kMessagesFolder) || !code.ends_with(kEnding)) continue;
    code.remove_prefix(kMessagesFolder.size());
    code.remove_suffix(kEnding.size());
    if (std::ranges::count(codes, code) == 0) codes.push_back(code);
  }
  return codes;
}

}  // namespace gridmill::capi
