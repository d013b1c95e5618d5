set(NPPBATCH_BENCH_CCCL "" CACHE PATH
    "The include folder of a newer CCCL than the toolkit's, for the CUB baseline")

# The cases of the sweeps, which a test also runs on the CPU.
add_library(nppbatch_bench_cases OBJECT catalogue_job.cpp family_cases.cpp image_cases.cpp data.cu)
nppbatch_configure_target(nppbatch_bench_cases)
target_link_libraries(nppbatch_bench_cases PUBLIC nppbatch::nppbatch CUDA::cudart)

add_executable(nppbatch_bench
  boxes.cpp buffer_peaks.cpp catalogue.cpp cpu.cpp energy_large.cpp
  gpu_workload.cpp images.cpp loop.cpp loops.cpp main.cpp maps.cpp npp_graph.cpp npp_threads.cpp
  peaks.cpp planning.cpp replay.cpp rotation.cpp statistics.cpp suite.cpp sweep.cpp threads.cpp
  timing.cpp trades.cpp views.cpp windows.cpp cub_peaks.cu floor.cu)
nppbatch_configure_target(nppbatch_bench)
target_link_libraries(nppbatch_bench
  PRIVATE nppbatch_bench_cases benchmark::benchmark OpenMP::OpenMP_CXX)

# CUB's reduction of fixed-size segments, its best form for short items, came with CCCL 3.1.
if(NPPBATCH_BENCH_CCCL)
  set_source_files_properties(cub_peaks.cu PROPERTIES INCLUDE_DIRECTORIES "${NPPBATCH_BENCH_CCCL}")
endif()

if(NPPBATCH_BUILD_TESTS)
  # Each case checks its results.
  add_test(NAME bench_smoke COMMAND nppbatch_bench --time_scale=0.01
           "--benchmark_filter=^(basic_cpu|planning/100)/")
  add_test(NAME bench_smoke.gpu COMMAND nppbatch_bench --time_scale=0.01 --benchmark_filter=^basic/)
  set_tests_properties(bench_smoke.gpu PROPERTIES SKIP_REGULAR_EXPRESSION "skipped: ")

  add_executable(nppbatch_bench_cases_test cases_test.cpp)
  nppbatch_configure_target(nppbatch_bench_cases_test)
  target_link_libraries(nppbatch_bench_cases_test PRIVATE nppbatch_bench_cases)
  add_test(NAME bench_smoke.cases COMMAND nppbatch_bench_cases_test)
endif()
