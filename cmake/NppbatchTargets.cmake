# The settings that the project's targets share.

# Gives a target the language standard, warnings, visibility and include paths of this project.
function(nppbatch_configure_target target)
  set_target_properties(${target} PROPERTIES
    CXX_STANDARD 17 CXX_STANDARD_REQUIRED ON CXX_EXTENSIONS OFF
    CUDA_STANDARD 17 CUDA_STANDARD_REQUIRED ON CUDA_EXTENSIONS OFF
    CXX_VISIBILITY_PRESET hidden CUDA_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON
    POSITION_INDEPENDENT_CODE ON)

  target_include_directories(${target} PRIVATE
    "${nppbatch_SOURCE_DIR}" "${nppbatch_SOURCE_DIR}/include" "${nppbatch_BINARY_DIR}/include")
  if(NPP_REPLACES_TOOLKITS) # Or a target that does not link NPP would see the toolkit's.
    target_include_directories(${target} PRIVATE ${NPP_INCLUDE_DIRS})
  endif()
  # CUDA 13 moved libcu++ and CUB here, and older CMake versions tell only nvcc.
  foreach(directory IN LISTS CUDAToolkit_INCLUDE_DIRS)
    if(EXISTS "${directory}/cccl")
      target_include_directories(${target} SYSTEM PRIVATE
                                 "$<$<COMPILE_LANGUAGE:CXX>:${directory}/cccl>")
    endif()
  endforeach()

  set(cxx_options -Wall -Wextra)
  set(cuda_options -Xcompiler=-Wall,-Wextra)
  if(NPPBATCH_WERROR)
    list(APPEND cxx_options -Werror)
    list(APPEND cuda_options -Werror=all-warnings -Xcompiler=-Werror)
  endif()
  # nvcc's flags stay as they are, so a sanitized build can reuse the compiled kernels.
  if(NPPBATCH_SANITIZE)
    list(APPEND cxx_options
         -fsanitize=${NPPBATCH_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    target_link_options(${target} PUBLIC -fsanitize=${NPPBATCH_SANITIZE})
  endif()
  target_compile_options(${target} PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:${cxx_options}>"
                                           "$<$<COMPILE_LANGUAGE:CUDA>:${cuda_options}>")
endfunction()

# Gives the library its version and what its users inherit.
function(nppbatch_publish_library target)
  set_target_properties(${target} PROPERTIES
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
  target_compile_features(${target} INTERFACE cxx_std_17)
  target_include_directories(${target} INTERFACE
    "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
    "$<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>")
  # Batch::call takes a function from any of NPP's libraries.
  target_link_libraries(${target} INTERFACE ${NPP_TARGETS})
endfunction()
