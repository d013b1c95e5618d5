# Calls of any fused function, and how they are judged against NPP.
nppbatch_add_test_library(nppbatch_npp_trials STATIC
  ../operations/elementwise_references.cpp ../operations/reduction_references.cpp
  ../support/numbers.cpp ../support/values.cpp cases.cpp fixture_file.cpp inputs.cpp
  known_differences.cpp naive_answer.cpp plain_npp.cpp trials.cpp verdict.cpp)
target_link_libraries(nppbatch_npp_trials PUBLIC nppbatch_internal)

add_executable(nppbatch_record_npp record_npp.cpp)
nppbatch_configure_target(nppbatch_record_npp)
target_link_libraries(nppbatch_record_npp PRIVATE nppbatch_npp_trials)

nppbatch_add_test(call_test INTERNAL NO_GPU
  SOURCES call_test.cpp call_from_nvcc.cu equivalent_test.cpp unfused_call_test.cpp
  LIBRARIES nppbatch_npp_trials GTest::gmock)
target_compile_definitions(call_test PRIVATE NPPBATCH_NPP_INCLUDE_DIR="${NPP_INCLUDE_DIR}")

nppbatch_add_test(npp_fixture_test INTERNAL NO_GPU
  SOURCES fixture_test.cpp LIBRARIES nppbatch_npp_trials)
target_compile_definitions(npp_fixture_test PRIVATE
  NPPBATCH_NPP_FIXTURE="${CMAKE_CURRENT_SOURCE_DIR}/fixture/npp_outputs.bin")

nppbatch_add_test(npp_differential_test INTERNAL
  SOURCES differential_test.cpp LIBRARIES nppbatch_npp_trials)
nppbatch_add_test(npp_overlap_test INTERNAL SOURCES sample_calls.cpp overlap_test.cpp
                                                    unfused_batch_test.cpp)

nppbatch_add_test(npp_survey_test INTERNAL
  SOURCES survey/all_functions.cpp survey/examiner.cpp survey/isolation.cpp survey/probes.cu
          survey/survey_test.cpp survey/table_test.cpp survey/trial.cpp
  LIBRARIES ${CMAKE_DL_LIBS})
target_include_directories(npp_survey_test PRIVATE "${PROJECT_BINARY_DIR}/runtime/npp")
target_link_options(npp_survey_test PRIVATE LINKER:--no-as-needed) # It finds NPP's functions by name.
# It waits for the GPU some 200,000 times, which takes far longer while another process uses it.
set_tests_properties(npp_survey_test PROPERTIES RUN_SERIAL ON)

add_test(NAME npp.table_is_current
         COMMAND "${NPPBATCH_PYTHON}" -B "${PROJECT_SOURCE_DIR}/scripts/npp_table" --check
                 "${NPP_INCLUDE_DIR}")
