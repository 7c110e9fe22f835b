#define GM_IMPLEMENTATION
#include "capi/gridmill.h"

#include <new>

#include "capi/calls.hpp"
#include "capi/editions.hpp"
#include "capi/saves.hpp"

using namespace gridmill::capi;

struct gm_engine {
  Editions editions;
  Json result = Json::object({});
};

namespace {

constexpr std::size_t kMostFileBytes = 1 << 28;

// Where a call finds the edition by which it is answered.
enum class EditionIn { kNothing, kRequest, kState, kStateOrView };

constexpr struct {
  std::string_view name;
  Json (*run)(Field request, Library& library);
  EditionIn edition_in;
} kCalls[] = {
    {"check_word", calls::check_word, EditionIn::kRequest},
    {"tiles", calls::tiles, EditionIn::kRequest},
    {"board", calls::board, EditionIn::kNothing},
    {"start", calls::start, EditionIn::kNothing},
    {"view", calls::view, EditionIn::kState},
    {"record", calls::record, EditionIn::kState},
    {"plays", calls::plays, EditionIn::kState},
    {"preview", calls::preview, EditionIn::kStateOrView},
    {"suggest", calls::suggest, EditionIn::kStateOrView},
    {"apply", calls::apply, EditionIn::kState},
    {"apply_as", calls::apply_as, EditionIn::kState},
    {"statistics", calls::statistics, EditionIn::kStateOrView},
    {"new_words", calls::new_words, EditionIn::kStateOrView},
    {"ai_move", calls::ai_move, EditionIn::kState},
    {"hint", calls::hint, EditionIn::kNothing},
    {"check_marks", calls::check_marks, EditionIn::kNothing},
    {"define", calls::define, EditionIn::kNothing},
#ifndef GM_PLAY_ONLY  // Without these, the linker drops all that only they use.
    {"rate", calls::rate, EditionIn::kNothing},
    {"tier", calls::tier, EditionIn::kNothing},
    {"review", calls::review, EditionIn::kState},
#endif
};

Library& library_for(Field request, EditionIn place, Editions& editions) {
  if (place == EditionIn::kRequest) return editions.library_for(request);
  if (place == EditionIn::kNothing) return editions.current();
  const char* key = place == EditionIn::kStateOrView && gives_view(request) ? "view" : "state";
  // A state that is missing or no object is for the call to refuse, in the order of its fields.
  if (request.has(key) && request[key].is_object()) return editions.library_for(request[key]);
  return editions.current();
}

gm_status finish(gm_engine& engine, const Fault& fault, const Json& answer = {}) {
  engine.result = fault ? fault.to_json() : answer;
  return fault.status();
}

gm_status reject(gm_engine& engine, std::string_view cause) {
  Fault fault;
  fault.report(GM_BAD_ARGUMENT, cause);
  return finish(engine, fault);
}

}  // namespace

uint32_t gm_version(void) { return 1; }

gm_engine* gm_new(void) { return new (std::nothrow) gm_engine; }

void gm_free(gm_engine* engine) { delete engine; }

gm_status gm_add_file(gm_engine* engine, const char* name, const uint8_t* data, size_t size) {
  if (!engine) return GM_BAD_ARGUMENT;
  if (!name || (!data && size)) return reject(*engine, "the file's name or data is null");
  if (size > kMostFileBytes) return reject(*engine, "a file has at most 256 MiB");
  engine->editions.add(name, {size ? reinterpret_cast<const char*>(data) : "", size});
  return finish(*engine, {}, Json::object({}));
}

gm_status gm_call(gm_engine* engine, const char* call, const char* request_json) {
  if (!engine) return GM_BAD_ARGUMENT;
  if (!call || !request_json) return reject(*engine, "the call or the request is null");
  for (const auto& [name, run, edition_in] : kCalls) {
    if (name != call) continue;
    Fault fault;
    const Document request("request", request_json, GM_BAD_ARGUMENT, fault);
    Library& library = library_for(request.root(), edition_in, engine->editions);
    const Json answer = fault ? Json() : run(request.root(), library);
    return finish(*engine, fault, answer);
  }
#ifdef GM_PLAY_ONLY
  for (const std::string_view name : {"review", "rate", "tier"}) {
    if (name == call) return reject(*engine, "this call needs the module gridmill-full.wasm");
  }
#endif
  std::string cause = "no such call; expected one of:";
  for (const auto& known : kCalls) cause.append(" ").append(known.name);
  return reject(*engine, cause);
}

const char* gm_result(const gm_engine* engine) {
  if (!engine) return R"({"error":"bad_argument","message":"the engine is null"})";
  return engine->result.written().c_str();
}
