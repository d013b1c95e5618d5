# For fetch.sh: fetches the package `thing` into ./thing, from the SOURCES given.
cmake_minimum_required(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/../../cmake/NppbatchFetch.cmake")
nppbatch_fetch(thing INTO "${CMAKE_CURRENT_BINARY_DIR}/thing" HEADER thing.h VERSION 2.0 ${SOURCES})
