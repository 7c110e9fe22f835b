# The engine as a library: cmake -S native -B out && cmake --build out
# In an app's own CMake project: add_subdirectory(native), then link to `gridmill`.
cmake_minimum_required(VERSION 3.20)
project(gridmill LANGUAGES CXX)

# Shared by default, as dart:ffi and JNI need. Not an option(), which would reach the app's targets.
if(NOT DEFINED BUILD_SHARED_LIBS)
  set(BUILD_SHARED_LIBS ON)
endif()
if(NOT CMAKE_BUILD_TYPE AND CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  set(CMAKE_BUILD_TYPE Release)
endif()

file(GLOB_RECURSE sources src/*.cpp)
add_library(gridmill ${sources})
target_compile_features(gridmill PRIVATE cxx_std_20)
if(NOT BUILD_SHARED_LIBS)
  target_compile_definitions(gridmill PRIVATE GM_STATIC)
endif()
if(NOT MSVC)
  target_compile_options(gridmill PRIVATE -fno-exceptions)
endif()
target_include_directories(gridmill PRIVATE src INTERFACE .)
set_target_properties(gridmill PROPERTIES CXX_VISIBILITY_PRESET hidden)
