# Compiles each installed public header alone: .hpp with the C++ compiler, .cuh with nvcc.
cmake_minimum_required(VERSION 3.25)
project(headers LANGUAGES CXX CUDA)
find_package(nppbatch REQUIRED)

find_path(include_dir nppbatch/nppbatch.hpp REQUIRED)
file(GLOB headers RELATIVE "${include_dir}" "${include_dir}/nppbatch/*.*")

add_library(headers OBJECT)
target_link_libraries(headers PRIVATE nppbatch::nppbatch)
# Warnings in the headers would otherwise be hidden, as for any imported target.
set_target_properties(nppbatch::nppbatch PROPERTIES SYSTEM OFF)
set_target_properties(headers PROPERTIES CXX_STANDARD 17 CUDA_STANDARD 17)
target_compile_options(headers PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Werror>")

foreach(header IN LISTS headers)
  if(header MATCHES "\\.cuh$")
    set(source "${PROJECT_BINARY_DIR}/${header}.cu")
  else()
    set(source "${PROJECT_BINARY_DIR}/${header}.cpp")
  endif()
  file(WRITE "${source}" "#include <${header}>\n")
  target_sources(headers PRIVATE "${source}")
endforeach()
