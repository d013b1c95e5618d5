# Workloads with known answers, and the means to hold a stream or capture it.
add_library(nppbatch_runtime_harness STATIC
  cuda_handles.cpp fixtures.cpp gate.cpp kernels.cu load.cpp peaks.cpp random_batch.cpp
  unfused_work.cpp workload.cpp ../plan/random_loop.cpp)
nppbatch_configure_target(nppbatch_runtime_harness)
target_compile_options(nppbatch_runtime_harness PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:${test_optimization}>")
target_link_libraries(nppbatch_runtime_harness PUBLIC nppbatch GTest::gtest Threads::Threads
                      ${CMAKE_DL_LIBS})

nppbatch_add_test(runtime_test
  SOURCES buffer_test.cpp device_test.cpp guest_test.cpp limits_test.cpp log_test.cpp
          memory_check_test.cpp
  LIBRARIES nppbatch_runtime_harness spdlog::spdlog)

nppbatch_add_test(embedding_test
  SOURCES capture_test.cpp lifetime_test.cpp own_capture_test.cpp per_thread_test.cpp plan_test.cpp
          renaming_test.cpp repeated_batch_test.cpp stream_test.cpp task_test.cpp transfer_test.cpp
  LIBRARIES nppbatch_runtime_harness)
set_source_files_properties(per_thread_test.cpp PROPERTIES
                            COMPILE_DEFINITIONS CUDA_API_PER_THREAD_DEFAULT_STREAM
                            SKIP_PRECOMPILE_HEADERS ON)

nppbatch_add_test(driver_api_test INTERNAL SOURCES driver_api_test.cpp cuda_handles.cpp
                  LIBRARIES ${CMAKE_DL_LIBS})
nppbatch_add_test(batch_order_test SOURCES order_test.cpp
                  LIBRARIES nppbatch_runtime_harness LABELS sanitize)
nppbatch_add_test(neighbours_test SOURCES neighbours_test.cpp LIBRARIES nppbatch_runtime_harness)
nppbatch_add_test(warm_test SOURCES warm_test.cpp
                  LIBRARIES nppbatch_runtime_harness ${CMAKE_DL_LIBS})

# These fill the device or measure its free memory, so nothing may run beside them.
nppbatch_add_test(device_fault_test SOURCES fault_test.cpp LIBRARIES nppbatch_runtime_harness)
nppbatch_add_test(soak_test
  SOURCES soak_test.cpp cuda_census.cpp loop_load.cpp ../chains/random_chain.cpp ../chains/steps.cpp
  LIBRARIES nppbatch_runtime_harness LABELS soak)
set_tests_properties(device_fault_test soak_test PROPERTIES RUN_SERIAL ON)

foreach(connections 1 32)
  set(name soak_${connections}_connections_test)
  add_test(NAME ${name} COMMAND soak_test --gtest_brief=1)
  set_tests_properties(${name} PROPERTIES
    ENVIRONMENT CUDA_DEVICE_MAX_CONNECTIONS=${connections} LABELS soak RUN_SERIAL ON TIMEOUT 900
    SKIP_RETURN_CODE 77)
endforeach()
