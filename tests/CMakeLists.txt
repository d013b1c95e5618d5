# The test programs take longer to compile than to run, and -O1 halves their build. With
# AddressSanitizer's checks in every assertion, -O1 itself takes about five times as long as -O0.
if(NPPBATCH_SANITIZE MATCHES "address")
  set(test_optimization -O0)
else()
  set(test_optimization -O1)
endif()

add_library(nppbatch_test_main STATIC support/main.cpp)
nppbatch_configure_target(nppbatch_test_main)
target_link_libraries(nppbatch_test_main PUBLIC GTest::gtest)
target_include_directories(nppbatch_test_main SYSTEM PRIVATE ${NPP_INCLUDE_DIRS} ${CUDAToolkit_INCLUDE_DIRS})
target_compile_options(nppbatch_test_main PRIVATE ${test_optimization} -fPIE) # Like the tests.
set_target_properties(nppbatch_test_main PROPERTIES POSITION_INDEPENDENT_CODE OFF)
# Reading these is half the time that a test takes to compile. clang-tidy does without them, and so
# finds an include that is missing.
target_precompile_headers(nppbatch_test_main PRIVATE
  "$<$<COMPILE_LANGUAGE:CXX>:<gmock/gmock.h$<ANGLE-R>>" "$<$<COMPILE_LANGUAGE:CXX>:<random$<ANGLE-R>>"
  "$<$<COMPILE_LANGUAGE:CXX>:<nppbatch/nppbatch.hpp$<ANGLE-R>>")

# The tests of the runtime itself, which have the label of this name.
add_custom_target(runtime_tests)

# Adds a library of references, generators or stand-ins. Most of a test's time goes to those, and
# they have few assertions, so they are optimised in every build. The arguments are add_library's.
function(nppbatch_add_test_library name)
  add_library(${name} ${ARGN})
  nppbatch_configure_target(${name})
  target_compile_options(${name} PRIVATE -O1)
endfunction()

# Adds a GoogleTest executable. The CTest entry NAME runs all its cases in one process, since each
# process pays for a CUDA context, and gives the result of those that ran. NAME.gpu then shows as
# skipped if any did not. NO_GPU says that no case needs one: there is no second entry, and a skip
# shows in the first. INTERNAL links the library with its internals visible. ONE_THREAD keeps a
# program with no threads but OpenMP's out of `runtime_tests`, which are run to find races.
function(nppbatch_add_test name)
  cmake_parse_arguments(PARSE_ARGV 1 test "INTERNAL;NO_GPU;ONE_THREAD" "" "SOURCES;LIBRARIES;LABELS")
  add_executable(${name} ${test_SOURCES})
  nppbatch_configure_target(${name})
  target_compile_options(${name} PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:${test_optimization}>")
  target_precompile_headers(${name} REUSE_FROM nppbatch_test_main)
  target_link_libraries(${name} PRIVATE
    $<IF:$<BOOL:${test_INTERNAL}>,nppbatch_internal,nppbatch> ${test_LIBRARIES} nppbatch_test_main)

  if(CMAKE_CURRENT_SOURCE_DIR MATCHES "/tests/(plan|runtime)$" AND NOT test_ONE_THREAD)
    add_dependencies(runtime_tests ${name})
    list(APPEND test_LABELS runtime_tests)
  endif()

  if(test_NO_GPU)
    add_test(NAME ${name} COMMAND ${name} --gtest_brief=1)
  else()
    set(skipped "${CMAKE_CURRENT_BINARY_DIR}/${name}.skipped")
    add_test(NAME ${name} COMMAND ${name} --gtest_brief=1 "--list_skipped=${skipped}")
    add_test(NAME ${name}.gpu
             COMMAND sh -c [[cat "$0" && if test -s "$0"; then exit 77; fi]] "${skipped}")
    set_tests_properties(${name} PROPERTIES FIXTURES_SETUP ${name})
    set_tests_properties(${name}.gpu PROPERTIES
      FIXTURES_REQUIRED ${name} LABELS "${test_LABELS};skip_report" SKIP_RETURN_CODE 77)
  endif()
  set_tests_properties(${name} PROPERTIES LABELS "${test_LABELS}" TIMEOUT 900 SKIP_RETURN_CODE 77)
endfunction()

foreach(folder plan runtime operations compile cmake npp image differential chains device
               occupancy c cli package released fuzz docs)
  add_subdirectory(${folder})
endforeach()
