#include "wordgame/rules/refusal.hpp"

#include "common/built_in_messages.hpp"

namespace gridmill::wordgame {

Refusal::Refusal(Reason why, std::string_view text_key, Placeholders text_values)
    : reason(why), key(text_key.empty() ? code_of(why) : text_key), values(text_values) {
  static const Messages english = built_in_messages().at("en");
  message = message_in(english);
}

std::string Refusal::message_in(const Messages& messages) const {
  return messages.say(std::string("refusals.").append(key), values);
}

}  // namespace gridmill::wordgame
