cmake_minimum_required(VERSION 3.20)
project(gridmill LANGUAGES CXX)

option(GRIDMILL_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${GRIDMILL_WERROR})
add_compile_options(-Wall -Wextra -Wshadow)

# Headers take longer to compile than the files that use them, so each folder is compiled as one.
# Names that are private to a file must then differ within its folder.
# The WebAssembly compiles in the same units, which it reads from this file.
set(units ${CMAKE_CURRENT_BINARY_DIR}/units.txt)
file(WRITE ${units} "")
function(compile_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS ARGN)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    cmake_path(RELATIVE_PATH source)
    file(APPEND ${units} "${source} ${group}\n")
  endforeach()
endfunction()

# No Python, I/O or exceptions in here, so that it also builds for WebAssembly.
file(GLOB engine_sources CONFIGURE_DEPENDS lexicon/*.cpp wordgame/*/*.cpp nonogram/*.cpp
     nonogram/screen/*.cpp)
file(GLOB style_sources CONFIGURE_DEPENDS nonogram/styles/*.cpp)  # They reuse names for their parts.
add_library(engine STATIC ${engine_sources} ${style_sources} common/rng.hpp)
compile_by_folder(engine ${engine_sources})
set_target_properties(engine PROPERTIES LINKER_LANGUAGE CXX)
target_include_directories(engine PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_options(engine PRIVATE -fno-exceptions)

file(GLOB rating_sources CONFIGURE_DEPENDS rating/*.cpp)
add_library(rating STATIC ${rating_sources})
compile_by_folder(rating ${rating_sources})
target_include_directories(rating PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_options(rating PRIVATE -fno-exceptions)

# The C interface. Its file has one name on every platform, for gridmill/apps/c_driver.py to find.
file(GLOB capi_sources CONFIGURE_DEPENDS capi/*.cpp)
add_library(gridmill SHARED ${capi_sources})
# Both games have a Board, so the nonogram's calls stay apart.
list(FILTER capi_sources EXCLUDE REGEX calls_nonogram)
compile_by_folder(gridmill ${capi_sources})
set_target_properties(gridmill PROPERTIES PREFIX lib SUFFIX .so)
target_link_libraries(gridmill PRIVATE engine rating)
target_compile_options(gridmill PRIVATE -fno-exceptions -O1)

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)

# English and Dutch are built in. Their tables join the installed sources, so apps need no Python.
set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
set(message_tables ${generated}/common/built_in_messages.inc)
set(message_files ../configs/messages/en.yaml ../configs/messages/nl.yaml)
add_custom_command(OUTPUT ${message_tables}
                   COMMAND Python::Interpreter embed_messages.py ${message_tables} ${message_files}
                   DEPENDS embed_messages.py ${message_files}
                   WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} VERBATIM)
target_sources(engine PRIVATE ${message_tables})
target_include_directories(engine PUBLIC ${generated})

find_package(pybind11 CONFIG REQUIRED)
file(GLOB_RECURSE glue_sources CONFIGURE_DEPENDS python/*.cpp)
# Python reads a review from the very JSON that apps get.
pybind11_add_module(_core NO_EXTRAS ${glue_sources} capi/fractions.cpp capi/json_writer.cpp
                    capi/review_json.cpp)
find_package(Threads REQUIRED)
target_link_libraries(_core PRIVATE engine rating Threads::Threads)
# The glue is mostly templates that run once a call: -O1 halves its compile time.
target_compile_options(_core PRIVATE -O1)
# pybind11 takes longest of all, so the glue is a single unit.
set_target_properties(_core PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

install(TARGETS _core gridmill DESTINATION gridmill)
# What a release compiles to WebAssembly, and hands to native apps.
install(DIRECTORY common lexicon wordgame nonogram rating capi DESTINATION gridmill/cpp)
install(FILES ${message_tables} DESTINATION gridmill/cpp/common)
install(FILES ${units} DESTINATION gridmill/cpp)
# A wheel carries the WebAssembly. A checkout runs the same code when a release first needs it.
if(NOT SKBUILD_STATE STREQUAL "editable")
  install(CODE "
    set(package \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/gridmill\")
    execute_process(COMMAND [[${Python_EXECUTABLE}]] -B -m wasm \"\${package}/cpp\"
                    WORKING_DIRECTORY [[${CMAKE_CURRENT_SOURCE_DIR}/../pipeline/gridmill/apps]]
                    COMMAND_ERROR_IS_FATAL ANY)
    file(REMOVE \"\${package}/wasm/lock\")")
endif()
install(DIRECTORY ../docs DESTINATION gridmill)
# What `gridmill init --github` adds.
install(DIRECTORY ../.github DESTINATION gridmill/github)
# The versions that those workflows install. They download every one, so zig's stays out.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ../requirements.txt)
file(READ ../requirements.txt pins)
string(REGEX REPLACE "\nziglang==[^\n]*(\n +--hash[^\n]*)*" "" pins "${pins}")
file(WRITE ${generated}/requirements.txt "${pins}")
install(FILES ${generated}/requirements.txt DESTINATION gridmill)
# What `gridmill init` writes. A new project draws its own calendar, so the lock stays out.
install(DIRECTORY ../configs ../sources DESTINATION gridmill/defaults
        PATTERN schedule.lock EXCLUDE)
