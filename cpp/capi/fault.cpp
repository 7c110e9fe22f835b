#include "capi/fault.hpp"

namespace gridmill::capi {

void Fault::report(gm_status status, std::string_view message) {
  if (*this) return;
  status_ = status;
  message_ = message;
}

void Fault::bad_file(std::string_view name, std::string_view cause) {
  report(GM_BAD_FILE, std::string(name).append(": ").append(cause));
}

void Fault::refuse(const wordgame::Refusal& refusal) {
  if (!*this) reason_ = code_of(refusal.reason);
  report(GM_ILLEGAL_MOVE, messages_ ? refusal.message_in(*messages_) : refusal.message);
}

Json Fault::to_json() const {
  if (status_ == GM_ILLEGAL_MOVE) {
    return Json::object({{"error", "illegal_move"}, {"reason", reason_}, {"message", message_}});
  }
  if (status_ == GM_BAD_FILE && !edition_.empty()) {
    // The message starts with a file's name, which the app knows with this folder before it.
    const std::string message = "editions/" + edition_ + "/" + message_;
    return Json::object({{"error", "bad_file"}, {"edition", edition_}, {"message", message}});
  }
  const char* code = status_ == GM_BAD_FILE ? "bad_file" : "bad_argument";
  return Json::object({{"error", code}, {"message", message_}});
}

}  // namespace gridmill::capi
