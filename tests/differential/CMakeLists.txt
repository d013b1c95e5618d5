nppbatch_add_test(loop_differential_test INTERNAL
  SOURCES loop_test.cpp arena.cpp draw.cpp functions.cpp job.cpp kernels.cu machine.cpp
          player.cpp report.cpp ../runtime/cuda_handles.cpp
  LABELS sanitize)
