# Whole applications, and programs that use the release's other new names, in C++ and in C. Each
# checks its own results, on a GPU if there is one.
cmake_minimum_required(VERSION 3.25)
project(released_applications LANGUAGES C CXX)
set(CMAKE_C_STANDARD 99)
enable_testing()

find_package(nppbatch 0.2 REQUIRED)

foreach(source detector.cpp ported.cpp signal_loop.c
               c_interface.c images.cpp reuse.cpp statistics.cpp)
  cmake_path(GET source STEM program)
  add_executable(${program} ${source})
  target_link_libraries(${program} PRIVATE nppbatch::nppbatch m)
  add_test(NAME ${program} COMMAND ${program})
endforeach()
