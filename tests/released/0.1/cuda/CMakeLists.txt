# A project with kernels of its own.
cmake_minimum_required(VERSION 3.25)
project(released_cuda LANGUAGES CXX CUDA)
enable_testing()

find_package(nppbatch REQUIRED)

foreach(program custom device_functions occupancy)
  add_executable(${program} ${program}.cu)
  target_link_libraries(${program} PRIVATE nppbatch::nppbatch)
  set_target_properties(${program} PROPERTIES CUDA_STANDARD 17 CUDA_RUNTIME_LIBRARY Shared)
  add_test(NAME ${program} COMMAND ${program})
endforeach()
