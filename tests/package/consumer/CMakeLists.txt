# A user's project that enables only C++.
cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES CXX)

if(NPPBATCH_URL)
  include(FetchContent)
  FetchContent_Declare(nppbatch GIT_REPOSITORY "${NPPBATCH_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(nppbatch)
else()
  find_package(nppbatch 0.1 REQUIRED)
endif()

add_executable(peaks peaks.cpp)
target_link_libraries(peaks PRIVATE nppbatch::nppbatch)

add_executable(own_spdlog own_spdlog.cpp)
target_link_libraries(own_spdlog PRIVATE nppbatch::nppbatch)
find_package(spdlog CONFIG QUIET)
if(spdlog_FOUND)
  target_link_libraries(own_spdlog PRIVATE spdlog::spdlog)
else()
  target_include_directories(own_spdlog SYSTEM PRIVATE "${OWN_SPDLOG_HEADERS}")
  target_compile_definitions(own_spdlog PRIVATE FMT_HEADER_ONLY=)
endif()
