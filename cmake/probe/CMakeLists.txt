# Lists the dependencies that this machine has, for scripts/setup.
cmake_minimum_required(VERSION 3.25)
project(nppbatch_probe LANGUAGES CXX)
list(PREPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/..")

find_package(CUDAToolkit 12.4 REQUIRED)
set(NPP_HINTS "${NPPBATCH_DEPS_DIR}/npp-${CUDAToolkit_VERSION_MAJOR}")
find_package(NPP QUIET)
find_package(spdlog 1.10 CONFIG QUIET)
find_package(CLI11 2.1 CONFIG QUIET)
find_package(nlohmann_json 3.9 CONFIG QUIET)
find_package(GTest 1.12 CONFIG QUIET PATHS "${NPPBATCH_DEPS_DIR}/gtest")
find_package(benchmark 1.7 CONFIG QUIET PATHS "${NPPBATCH_DEPS_DIR}/benchmark")

get_property(found GLOBAL PROPERTY PACKAGES_FOUND)
list(JOIN found "\n" found)
file(WRITE "${PROJECT_BINARY_DIR}/found.txt" "${found}")
file(WRITE "${PROJECT_BINARY_DIR}/cuda_version.txt"
     "${CUDAToolkit_VERSION_MAJOR}.${CUDAToolkit_VERSION_MINOR}")
