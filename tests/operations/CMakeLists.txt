# The naive references, and the machinery that holds each catalogue key to them.
nppbatch_add_test_library(nppbatch_sweeps STATIC
  ../support/memory.cpp ../support/numbers.cpp ../support/values.cpp
  elementwise_references.cpp elementwise_trial.cpp
  reduction_references.cpp reduction_trial.cpp settings.cpp shape_arrays.cpp sweep.cpp)
target_link_libraries(nppbatch_sweeps PUBLIC nppbatch GTest::gtest)

# These shrink under NPPBATCH_TEST_QUICK=1, which a run under compute-sanitizer should set.
foreach(sweep reductions images reproducibility device_shapes elementwise strategies
              quantiles labels columns elementwise_items)
  nppbatch_add_test(${sweep}_test SOURCES ${sweep}_test.cpp
                    LIBRARIES nppbatch_sweeps LABELS sanitize)
endforeach()

nppbatch_add_test(looping_test SOURCES looping_test.cpp LABELS sanitize)
nppbatch_add_test(typed_operations_test
  SOURCES typed_reductions_test.cpp typed_elementwise_test.cpp known_pitfalls_test.cpp
          int64_test.cpp make_job_test.cpp packed_arithmetic_test.cpp bad_input_test.cpp
          temporaries_test.cpp)
nppbatch_add_test(typed_statistics_test SOURCES typed_statistics_test.cpp per_item_test.cpp
                  LIBRARIES GTest::gmock LABELS sanitize)
nppbatch_add_test(without_npp_test NO_GPU SOURCES without_npp_test.cpp)
target_link_options(without_npp_test PRIVATE LINKER:--as-needed)
nppbatch_add_test(bottom_up_test SOURCES bottom_up_test.cpp LABELS sanitize)
nppbatch_add_test(fork_test NO_GPU SOURCES fork_test.cpp LIBRARIES OpenMP::OpenMP_CXX Threads::Threads)
set_target_properties(fork_test PROPERTIES DISABLE_PRECOMPILE_HEADERS ON) # OpenMP changes them.
nppbatch_add_test(large_test SOURCES large_test.cpp LIBRARIES CUDA::cudart)

# Passes if that mistake in unsupported_types.cpp makes the compiler print `message`.
function(nppbatch_add_refusal_test mistake message)
  string(TOLOWER "unsupported_${mistake}_test" name)
  set(includes "$<TARGET_PROPERTY:nppbatch,INTERFACE_INCLUDE_DIRECTORIES>")
  add_test(NAME ${name} COMMAND_EXPAND_LISTS
    COMMAND "${CMAKE_CXX_COMPILER}" -std=c++17 -fsyntax-only -D${mistake}
            "-I$<JOIN:${includes},;-I>" "${CMAKE_CURRENT_SOURCE_DIR}/unsupported_types.cpp")
  set_tests_properties(${name} PROPERTIES PASS_REGULAR_EXPRESSION "nppbatch: ${message}")
endfunction()

nppbatch_add_refusal_test(ELEMENT_TYPE "this operation does not take these element types")
nppbatch_add_refusal_test(OUTPUT_TYPE "this output cannot have this type")
nppbatch_add_refusal_test(BARE_DEVICE "name a device as DeviceId")
