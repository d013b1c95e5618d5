enable_language(C)

# Each example checks its own results, and so is also a test. Status 77 says that there is no GPU.
function(nppbatch_add_example source)
  cmake_parse_arguments(PARSE_ARGV 1 example "" "" "ARGUMENTS;LIBRARIES")
  cmake_path(GET source STEM name)
  add_executable(example_${name} ${source})
  nppbatch_configure_target(example_${name})
  target_link_libraries(example_${name} PRIVATE nppbatch::nppbatch CUDA::cudart ${example_LIBRARIES})
  # For a CUDA source, CMake takes the loader to know the toolkit's folder.
  set_target_properties(example_${name} PROPERTIES BUILD_RPATH "${CUDAToolkit_LIBRARY_DIR}")
  add_test(NAME example_${name} COMMAND example_${name} ${example_ARGUMENTS})
  set_tests_properties(example_${name} PROPERTIES SKIP_RETURN_CODE 77 LABELS example TIMEOUT 120)
endfunction()

nppbatch_add_example(minimal.cpp)
set_tests_properties(example_minimal PROPERTIES PASS_REGULAR_EXPRESSION "^2 1\n$")
nppbatch_add_example(quickstart.cpp)
nppbatch_add_example(port_loop.cpp)
nppbatch_add_example(boxes_to_tensor.cpp
                     ARGUMENTS "${CMAKE_CURRENT_SOURCE_DIR}/data/astronaut_320x320.nv12")
nppbatch_add_example(block_matching.cpp)
nppbatch_add_example(signal_to_noise.cu)
nppbatch_add_example(detected_boxes.cu)
nppbatch_add_example(second_peak.cu)

nppbatch_add_example(c_interface.c ARGUMENTS gpu)
set_target_properties(example_c_interface PROPERTIES
  C_STANDARD 99 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF COMPILE_WARNING_AS_ERROR ON)
target_compile_options(example_c_interface PRIVATE -pedantic -Wall -Wextra)
add_test(NAME example_c_interface_on_cpu COMMAND example_c_interface cpu)
set_tests_properties(example_c_interface_on_cpu PROPERTIES LABELS example TIMEOUT 120)

if(TARGET CUDA::cufft)
  nppbatch_add_example(frame_pipeline.cpp LIBRARIES CUDA::cufft)
else()
  message(STATUS "nppbatch: no cuFFT in this toolkit, so the frame pipeline example is left out")
endif()

add_test(NAME example_quickstart_on_cpu COMMAND example_quickstart)
set_tests_properties(example_quickstart_on_cpu PROPERTIES
  ENVIRONMENT CUDA_VISIBLE_DEVICES=-1 LABELS example TIMEOUT 120)
