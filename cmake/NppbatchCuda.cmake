# Enables CUDA and chooses the architectures, unless the user or the parent project already has.
# They are for the GPUs of this machine, or for those that the release preset lists in NPPBATCH_GPUS.

include(NppbatchArchitectures)

if(DEFINED CMAKE_CUDA_ARCHITECTURES OR (DEFINED ENV{CUDAARCHS} AND NOT NPPBATCH_GPUS))
  set(architectures_given TRUE)
else()
  set(architectures_given FALSE)
endif()

# enable_language looks for nvcc only in PATH, where a toolkit's installer does not put it.
if(NOT CMAKE_CUDA_COMPILER AND NOT DEFINED ENV{CUDACXX})
  find_program(CMAKE_CUDA_COMPILER nvcc HINTS ${CUDAToolkit_ROOT} ENV CUDAToolkit_ROOT
               PATHS ENV CUDA_HOME ENV CUDA_PATH /usr/local/cuda PATH_SUFFIXES bin
               NO_CMAKE_SYSTEM_PATH DOC "CUDA compiler")
endif()

# The library, NPP's callers and the user's kernels must all see one runtime's current device and
# last error.
set(CMAKE_CUDA_RUNTIME_LIBRARY Shared)
enable_language(CUDA)

if(NOT architectures_given)
  set(gpus ${NPPBATCH_GPUS})
  # "native" is an error on a machine with no GPU, so use what CMake's probe for it found.
  if(NOT gpus AND CMAKE_CUDA_ARCHITECTURES_NATIVE MATCHES "^[0-9]")
    set(gpus ${CMAKE_CUDA_ARCHITECTURES_NATIVE})
  endif()
  execute_process(COMMAND "${CMAKE_CUDA_COMPILER}" --list-gpu-arch
                  OUTPUT_VARIABLE supported COMMAND_ERROR_IS_FATAL ANY)
  nppbatch_choose_architectures(architectures "${gpus}" "${supported}")
  set(CMAKE_CUDA_ARCHITECTURES "${architectures}" CACHE STRING "CUDA architectures" FORCE)
endif()
message(STATUS "nppbatch: CUDA architectures ${CMAKE_CUDA_ARCHITECTURES}")
