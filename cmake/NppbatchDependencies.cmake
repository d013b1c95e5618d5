# Finds every dependency: the machine's own first, then what scripts/setup put in .deps/.

set(NPPBATCH_DEPS_DIR "${PROJECT_SOURCE_DIR}/.deps" CACHE PATH "Where scripts/setup installs")

# Defines the package's usual target, from its CMake package if there is one, else over its headers
# in .deps/include. There the target is nppbatch_PACKAGE, which leaves no trace in an installation.
function(nppbatch_find_header_library package version target header)
  if(NOT TARGET ${target})
    find_package(${package} ${version} CONFIG QUIET)
  endif()
  if(TARGET ${target})
    return()
  endif()
  if(NOT EXISTS "${NPPBATCH_DEPS_DIR}/include/${header}")
    message(FATAL_ERROR "${package} ${version} or later was not found. "
                        "Install it, or run ${PROJECT_SOURCE_DIR}/scripts/setup.")
  endif()
  add_library(nppbatch_${package} INTERFACE)
  target_include_directories(nppbatch_${package} SYSTEM
                             INTERFACE "$<BUILD_INTERFACE:${NPPBATCH_DEPS_DIR}/include>")
  add_library(${target} ALIAS nppbatch_${package})
endfunction()

find_package(CUDAToolkit 12.4 REQUIRED)
set(NPP_HINTS "${NPPBATCH_DEPS_DIR}/npp-${CUDAToolkit_VERSION_MAJOR}")
find_package(NPP REQUIRED)
find_package(OpenMP REQUIRED COMPONENTS CXX)
find_package(Threads REQUIRED)

nppbatch_find_header_library(spdlog 1.10 spdlog::spdlog spdlog/spdlog.h)
if(TARGET nppbatch_spdlog)
  # A namespace of its own keeps this copy apart from a host's spdlog in a static link.
  set(definitions spdlog=nppbatch_spdlog)
  if(NOT EXISTS "${NPPBATCH_DEPS_DIR}/include/spdlog/fmt/bundled")
    list(APPEND definitions SPDLOG_FMT_EXTERNAL= FMT_HEADER_ONLY)
  endif()
  target_compile_definitions(nppbatch_spdlog INTERFACE "$<BUILD_INTERFACE:${definitions}>")
endif()

if(NPPBATCH_BUILD_CLI)
  nppbatch_find_header_library(CLI11 2.1 CLI11::CLI11 CLI/CLI.hpp)
endif()
if(NPPBATCH_BUILD_CLI OR NPPBATCH_BUILD_TESTS OR NPPBATCH_BUILD_BENCH)
  nppbatch_find_header_library(nlohmann_json 3.9 nlohmann_json::nlohmann_json nlohmann/json.hpp)
endif()

if(NPPBATCH_BUILD_TESTS)
  find_package(GTest 1.12 CONFIG REQUIRED PATHS "${NPPBATCH_DEPS_DIR}/gtest")
  # Not cached: scripts/setup may create the environment after the first configure.
  find_program(NPPBATCH_PYTHON python3 HINTS "${NPPBATCH_DEPS_DIR}/python/bin" NO_CACHE REQUIRED)
endif()
if(NPPBATCH_BUILD_BENCH)
  find_package(benchmark 1.7 CONFIG REQUIRED PATHS "${NPPBATCH_DEPS_DIR}/benchmark")
endif()
