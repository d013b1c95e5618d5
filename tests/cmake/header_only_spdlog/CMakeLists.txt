# Builds against a spdlog and an fmt that are packaged as Debian's are, but whose libraries are gone.
cmake_minimum_required(VERSION 3.25)
project(header_only_spdlog LANGUAGES CXX)
include(../../../cmake/NppbatchSpdlog.cmake)

foreach(name spdlog fmt)
  set(prefix "${PROJECT_BINARY_DIR}/${name}")
  file(WRITE "${prefix}/${name}_stand_in.h" "")
  add_library(${name}::${name} SHARED IMPORTED)
  set_target_properties(${name}::${name} PROPERTIES IMPORTED_LOCATION "${prefix}/lib${name}.so")
  target_include_directories(${name}::${name} INTERFACE "${prefix}")
endforeach()
target_compile_definitions(fmt::fmt INTERFACE FMT_SHARED)
target_compile_definitions(spdlog::spdlog INTERFACE
                           SPDLOG_SHARED_LIB SPDLOG_COMPILED_LIB SPDLOG_FMT_EXTERNAL)
target_link_libraries(spdlog::spdlog INTERFACE fmt::fmt)

file(WRITE "${PROJECT_BINARY_DIR}/main.cpp" [[
#include <fmt_stand_in.h>
#include <spdlog_stand_in.h>
#if defined(SPDLOG_SHARED_LIB) || defined(SPDLOG_COMPILED_LIB) || defined(FMT_SHARED)
#error "the headers expect a library"
#elif !defined(SPDLOG_FMT_EXTERNAL) || !defined(FMT_HEADER_ONLY)
#error "a definition is missing"
#endif
int main() {}
]])
nppbatch_add_header_only_spdlog(headers)
add_executable(user "${PROJECT_BINARY_DIR}/main.cpp")
target_link_libraries(user PRIVATE headers)
