# For scripts/setup: looks for every dependency as a build would, but fetches into .deps/, where all
# the checkout's build folders find it.
cmake_minimum_required(VERSION 3.25)
project(nppbatch_setup LANGUAGES CXX)
list(PREPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/..")

foreach(part CLI TESTS BENCH)
  set(NPPBATCH_BUILD_${part} ON)
endforeach()
set(NPPBATCH_FETCH_DIR "${NPPBATCH_DEPS_DIR}")
include(NppbatchDependencies)
