# Enables CUDA and chooses the architectures, unless the user or the parent project already has.

if(DEFINED CMAKE_CUDA_ARCHITECTURES OR DEFINED ENV{CUDAARCHS})
  set(architectures_given TRUE)
else()
  set(architectures_given FALSE)
endif()

# The library, NPP's callers and the user's kernels must all see one runtime's current device and
# last error.
set(CMAKE_CUDA_RUNTIME_LIBRARY Shared)
enable_language(CUDA)

if(NOT architectures_given)
  # "native" is an error on a machine with no GPU, so use what CMake's probe for it found.
  if(CMAKE_CUDA_ARCHITECTURES_NATIVE MATCHES "^[0-9]")
    set(architectures "${CMAKE_CUDA_ARCHITECTURES_NATIVE}")
  else()
    set(architectures 75) # Turing, with PTX that every later GPU can run
  endif()
  set(CMAKE_CUDA_ARCHITECTURES "${architectures}" CACHE STRING "CUDA architectures" FORCE)
endif()
message(STATUS "nppbatch: CUDA architectures ${CMAKE_CUDA_ARCHITECTURES}")
