# Adds a GoogleTest executable as one CTest entry, since each process pays for a CUDA context.
# INTERNAL links the library with its internals visible.
function(nppbatch_add_test name)
  cmake_parse_arguments(PARSE_ARGV 1 test "INTERNAL" "" "SOURCES;LIBRARIES;LABELS")
  add_executable(${name} ${test_SOURCES})
  nppbatch_configure_target(${name})
  target_compile_options(${name} PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:-O1>") # Halves the build.
  target_link_libraries(${name} PRIVATE
    $<IF:$<BOOL:${test_INTERNAL}>,nppbatch_internal,nppbatch> ${test_LIBRARIES} GTest::gtest_main)
  add_test(NAME ${name} COMMAND ${name} --gtest_brief=1)
  set_tests_properties(${name} PROPERTIES LABELS "${test_LABELS}" TIMEOUT 900
                       SKIP_REGULAR_EXPRESSION "\\[  PASSED  \\] 0 tests\\.[^F]*$")
endfunction()

foreach(folder plan runtime operations compile npp device occupancy cli package fuzz docs)
  add_subdirectory(${folder})
endforeach()
