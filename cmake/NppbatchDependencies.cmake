# Finds every dependency: the machine's own first, then what scripts/setup put in .deps/. What is
# still missing is fetched into the build folder. The versions that are fetched need no newer
# libstdc++ than g++ 12's.

include(NppbatchFetch)
include(NppbatchSpdlog)

set(NPPBATCH_DEPS_DIR "${PROJECT_SOURCE_DIR}/.deps" CACHE PATH "Where scripts/setup installs")
set(NPPBATCH_SPDLOG_URL "https://github.com/gabime/spdlog/archive/refs/tags/v1.10.0.tar.gz"
    CACHE STRING "spdlog 1.10.0's source, for a machine with neither conda nor apt")
mark_as_advanced(NPPBATCH_SPDLOG_URL)
if(NOT DEFINED NPPBATCH_FETCH_DIR) # scripts/setup fetches into .deps/.
  set(NPPBATCH_FETCH_DIR "${PROJECT_BINARY_DIR}/deps")
endif()

# Defines the package's usual target, from its CMake package if there is one, else over its headers.
# Then the target is nppbatch_PACKAGE, which leaves no trace in an installation, and
# NPPBATCH_PACKAGE_HEADERS is their folder. Further arguments are the sources for nppbatch_fetch.
function(nppbatch_find_header_library package version target header)
  if(NOT TARGET ${target})
    find_package(${package} ${version} CONFIG QUIET)
  endif()
  if(TARGET ${target})
    return()
  endif()

  set(fetched "${NPPBATCH_FETCH_DIR}/${package}")
  foreach(prefix "${NPPBATCH_DEPS_DIR}/${package}" "${NPPBATCH_DEPS_DIR}" "${fetched}")
    set(headers "${prefix}/include")
    if(EXISTS "${headers}/${header}")
      break()
    endif()
  endforeach()
  if(NOT EXISTS "${headers}/${header}")
    nppbatch_fetch(${package} INTO "${fetched}" HEADER ${header} VERSION ${version} ${ARGN})
  endif()
  add_library(nppbatch_${package} INTERFACE)
  target_include_directories(nppbatch_${package} SYSTEM INTERFACE "$<BUILD_INTERFACE:${headers}>")
  add_library(${target} ALIAS nppbatch_${package})
  set(NPPBATCH_${package}_HEADERS "${headers}" PARENT_SCOPE)
endfunction()

# The same for a library that is compiled, and so is always found through its CMake package.
function(nppbatch_find_library package version folder header)
  set(fetched "${NPPBATCH_FETCH_DIR}/${folder}")
  find_package(${package} ${version} CONFIG QUIET PATHS "${NPPBATCH_DEPS_DIR}/${folder}" "${fetched}")
  if(NOT ${package}_FOUND)
    nppbatch_fetch(${package} INTO "${fetched}" HEADER ${header} VERSION ${version} ${ARGN})
    find_package(${package} ${version} CONFIG REQUIRED PATHS "${fetched}")
  endif()
endfunction()

find_package(CUDAToolkit 12.4 REQUIRED)
find_package(OpenMP REQUIRED COMPONENTS CXX)
find_package(Threads REQUIRED)

# Each source has the NPP that was released with this toolkit.
set(NPPBATCH_FETCHED_NPP "${NPPBATCH_FETCH_DIR}/npp-${CUDAToolkit_VERSION_MAJOR}")
set(NPP_FIRST_HINTS "${NPPBATCH_FETCHED_NPP}")
set(NPP_HINTS "${NPPBATCH_DEPS_DIR}/npp-${CUDAToolkit_VERSION_MAJOR}")
find_package(NPP QUIET)
if(NOT NPP_FOUND AND NOT NPP_ROOT AND "$ENV{NPP_ROOT}" STREQUAL "") # A wrong root is an error.
  set(cuda ${CUDAToolkit_VERSION_MAJOR}.${CUDAToolkit_VERSION_MINOR})
  string(REPLACE . - apt_cuda ${cuda})
  nppbatch_fetch(NPP INTO "${NPPBATCH_FETCHED_NPP}" HEADER npp.h
                 conda libnpp libnpp-dev cuda-version=${cuda}
                 pip "cuda-toolkit[npp]==${cuda}.*"
                 apt libnpp-dev-${apt_cuda} libnpp-${apt_cuda})
  unset(NPP_INCLUDE_DIR CACHE) # There may have been headers without their libraries.
endif()
find_package(NPP REQUIRED)

nppbatch_find_header_library(spdlog 1.10 spdlog::spdlog spdlog/spdlog.h
  conda spdlog=1.10.0
  apt libspdlog-dev libfmt-dev
  url "${NPPBATCH_SPDLOG_URL}" 697f91700237dbae2326b90469be32b876b2b44888302afbc7aceb68bcfe8224)
if(TARGET nppbatch_spdlog)
  # A namespace of its own keeps this copy apart from a host's spdlog in a static link.
  set(definitions spdlog=nppbatch_spdlog)
  if(NOT EXISTS "${NPPBATCH_spdlog_HEADERS}/spdlog/fmt/bundled")
    list(APPEND definitions SPDLOG_FMT_EXTERNAL= FMT_HEADER_ONLY)
  endif()
  target_compile_definitions(nppbatch_spdlog INTERFACE "$<BUILD_INTERFACE:${definitions}>")
endif()
set(NPPBATCH_SPDLOG_TARGET spdlog::spdlog)
if(SKBUILD AND NOT TARGET nppbatch_spdlog) # A wheel must import where the machine's is missing.
  set(NPPBATCH_SPDLOG_TARGET nppbatch_wheel_spdlog)
  nppbatch_add_header_only_spdlog(${NPPBATCH_SPDLOG_TARGET})
endif()

if(NPPBATCH_BUILD_CLI)
  nppbatch_find_header_library(CLI11 2.1 CLI11::CLI11 CLI/CLI.hpp
                               conda cli11=2.3.2 apt libcli11-dev)
  nppbatch_find_header_library(nlohmann_json 3.9 nlohmann_json::nlohmann_json nlohmann/json.hpp
                               conda nlohmann_json=3.12.0 apt nlohmann-json3-dev)
endif()
if(NPPBATCH_BUILD_TESTS)
  nppbatch_find_library(GTest 1.12 gtest gtest/gtest.h
                        conda gtest=1.12.1 gmock=1.12.1 apt libgtest-dev libgmock-dev)
  # Not cached: scripts/setup may create the environment after the first configure.
  find_program(NPPBATCH_PYTHON python3 HINTS "${NPPBATCH_DEPS_DIR}/python/bin" NO_CACHE REQUIRED)
endif()
if(NPPBATCH_BUILD_BENCH)
  nppbatch_find_library(benchmark 1.7 benchmark benchmark/benchmark.h
                        conda benchmark=1.8.4 apt libbenchmark-dev "?name(^libbenchmark[0-9])")
endif()
