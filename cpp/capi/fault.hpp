// Why a call failed.
#pragma once

#include <string>
#include <string_view>

#include "capi/gridmill.h"
#include "capi/json_writer.hpp"
#include "wordgame/rules/refusal.hpp"

namespace gridmill::capi {

// Keeps the first failure, which is the cause of any later one.
class Fault {
 public:
  explicit operator bool() const { return status_ != GM_OK; }
  gm_status status() const { return status_; }

  void report(gm_status status, std::string_view message);
  void bad_file(std::string_view name, std::string_view cause);
  void refuse(const wordgame::Refusal& refusal);
  void word_refusals_in(const Messages* messages) { messages_ = messages; }
  void blame_files_on(std::string_view edition) { edition_ = edition; }

  Json to_json() const;

 private:
  gm_status status_ = GM_OK;
  std::string message_;
  std::string_view reason_;
  std::string edition_;                 // Empty while the files in use are the current ones.
  const Messages* messages_ = nullptr;  // Null for the built-in English.
};

}  // namespace gridmill::capi
