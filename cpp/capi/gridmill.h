/* Gridmill's word game, computer players and nonogram hints, for any language that can call C.
 * The manual's c-interface.md lists the calls. All text is UTF-8 and ends in a NUL.
 * Engines share nothing. One engine serves one thread at a time. */
#ifndef GRIDMILL_H
#define GRIDMILL_H

#include <stddef.h>
#include <stdint.h>

/* On Windows the engine exports its functions, unless it is compiled with GM_STATIC. Callers
 * define nothing, whether they link to a DLL or to a static library.
 * dart:ffi finds the functions by name at run time, so the linker of an iOS app sees no call to
 * them, and would strip them if they were not marked as used. */
#if defined(_WIN32) && defined(GM_IMPLEMENTATION) && !defined(GM_STATIC)
#define GM_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define GM_API __attribute__((visibility("default"), used))
#else
#define GM_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct gm_engine gm_engine;

typedef enum gm_status {
  GM_OK = 0,
  GM_BAD_ARGUMENT = 1, /* "bad_argument" */
  GM_BAD_FILE = 2,     /* "bad_file": a file that the call needs is damaged or missing. */
  GM_ILLEGAL_MOVE = 3  /* "illegal_move" */
} gm_status;

/* The version of this interface: 1. */
GM_API uint32_t gm_version(void);

/* An engine without files, or NULL if memory is short. gm_free accepts NULL. */
GM_API gm_engine* gm_new(void);
GM_API void gm_free(gm_engine* engine);

/* Copies in a file of the bundle under its path there, such as "dictionaries/en.pack", over any
 * of that name. The first call that needs the file reads and checks it. */
GM_API gm_status gm_add_file(gm_engine* engine, const char* name, const uint8_t* data, size_t size);

/* Runs a call, such as "check_word", on a JSON object. gm_result has the answer. */
GM_API gm_status gm_call(gm_engine* engine, const char* call, const char* request_json);

/* The JSON answer to the last gm_call or gm_add_file, valid until the next or until gm_free.
 * After a failure it is {"error": code, "message": ...}, with "reason" for an illegal move. */
GM_API const char* gm_result(const gm_engine* engine);

#ifdef __cplusplus
}
#endif

#endif
