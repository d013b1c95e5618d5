# The catalogue's kernels for both backends, dealt to shards that compile side by side. Each shard
# pays for CUB's headers again, so there are few where there are few cores.
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
if(cores GREATER 8)
  set(default_shards 17)
else()
  set(default_shards 7)
endif()
set(NPPBATCH_SHARDS ${default_shards} CACHE STRING "Files that the kernels are compiled in")

# A family is a folder with a lowering.cpp and, if its operations have schemas, a functors.hpp and a
# kernels.cuh.
foreach(header functors.hpp kernels.cuh)
  file(GLOB lines CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" "*/${header}")
  list(TRANSFORM lines REPLACE ".+" "#include \"\\0\"\n")
  string(JOIN "" content ${lines})
  get_filename_component(stem ${header} NAME_WE)
  file(CONFIGURE OUTPUT "family_${stem}.inc" CONTENT "${content}")
endforeach()
file(GLOB folder_sources CONFIGURE_DEPENDS "*/*.cpp" "*/*.cu")

add_library(nppbatch_kernels OBJECT host_threads.cpp huge_pages.cpp key_sort.cpp launches.cpp
            registry.cpp ${folder_sources})
target_link_libraries(nppbatch_kernels PRIVATE OpenMP::OpenMP_CXX)
add_library(nppbatch_host_kernels OBJECT)

math(EXPR last_shard "${NPPBATCH_SHARDS} - 1")
foreach(shard RANGE ${last_shard})
  foreach(source device_shard.cu host_shard.cpp)
    file(CONFIGURE OUTPUT "shards/${shard}_${source}"
         CONTENT "#define NPPBATCH_SHARD ${shard}\n#include \"kernels/${source}\"\n")
  endforeach()
  target_sources(nppbatch_kernels PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/shards/${shard}_device_shard.cu")
  target_sources(nppbatch_host_kernels PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/shards/${shard}_host_shard.cpp")
endforeach()

foreach(target nppbatch_kernels nppbatch_host_kernels)
  nppbatch_configure_target(${target})
  target_include_directories(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
  # For their types only: the host code here makes no CUDA or NPP call.
  target_include_directories(${target} SYSTEM PRIVATE
    "$<$<COMPILE_LANGUAGE:CXX>:${NPP_INCLUDE_DIRS};${CUDAToolkit_INCLUDE_DIRS}>")
  target_compile_definitions(${target} PRIVATE NPPBATCH_SHARDS=${NPPBATCH_SHARDS})
endforeach()
# Without contraction a functor rounds alike in every kernel that it is part of.
target_compile_options(nppbatch_kernels PRIVATE "$<$<COMPILE_LANGUAGE:CUDA>:-fmad=false;-Xfatbin=-compress-all>")
foreach(target nppbatch_kernels nppbatch_host_kernels)
  target_compile_options(${target} PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:-ffp-contract=off;-fno-math-errno>")
endforeach()
target_compile_options(nppbatch_host_kernels PRIVATE $<$<CONFIG:Release>:-O2>)
