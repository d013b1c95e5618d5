set(NPPBATCH_BENCH_CCCL "" CACHE PATH
    "The include folder of a newer CCCL than the toolkit's, for the CUB baseline")

add_executable(nppbatch_bench
  boxes.cpp buffer_peaks.cpp catalogue.cpp catalogue_job.cpp cpu.cpp energy_large.cpp
  gpu_workload.cpp images.cpp loop.cpp loops.cpp main.cpp maps.cpp npp_graph.cpp npp_threads.cpp
  peaks.cpp planning.cpp replay.cpp rotation.cpp statistics.cpp suite.cpp sweep.cpp threads.cpp
  timing.cpp trades.cpp views.cpp windows.cpp cub_peaks.cu data.cu floor.cu)
nppbatch_configure_target(nppbatch_bench)
target_link_libraries(nppbatch_bench
  PRIVATE nppbatch::nppbatch CUDA::cudart benchmark::benchmark OpenMP::OpenMP_CXX)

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
endif()
