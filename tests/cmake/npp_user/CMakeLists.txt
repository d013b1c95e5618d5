cmake_minimum_required(VERSION 3.25)
project(npp_user LANGUAGES CXX CUDA)
find_package(nppbatch 0.1 REQUIRED)

configure_file(main.cpp main.cu COPYONLY)
add_executable(from_cxx main.cpp)
add_executable(from_nvcc "${PROJECT_BINARY_DIR}/main.cu")
foreach(program from_cxx from_nvcc)
  set_target_properties(${program} PROPERTIES CUDA_RUNTIME_LIBRARY Shared)
  # The toolkit is named first, which puts its folders first unless the package prevents it.
  target_link_libraries(${program} PRIVATE CUDA::cudart nppbatch::nppbatch)
endforeach()
