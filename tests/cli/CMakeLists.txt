if(NOT NPPBATCH_BUILD_CLI)
  return()
endif()

add_executable(nppbatch_cli_tests reference_test.cpp)
nppbatch_configure_target(nppbatch_cli_tests)
target_link_libraries(nppbatch_cli_tests PRIVATE nppbatch_cli_parts GTest::gtest_main)
add_test(NAME cli.reference COMMAND nppbatch_cli_tests)

foreach(suite bad_input gpu labels reading reductions reports)
  add_test(NAME cli.${suite}
           COMMAND "${NPPBATCH_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/test_${suite}.py")
  set_tests_properties(cli.${suite} PROPERTIES
    ENVIRONMENT "NPPBATCH_COMMAND=$<TARGET_FILE:nppbatch_cli>" SKIP_RETURN_CODE 77 TIMEOUT 600)
endforeach()
set_tests_properties(cli.gpu PROPERTIES LABELS gpu)
