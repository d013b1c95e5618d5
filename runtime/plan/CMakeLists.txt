# From a batch to its schedule. It links no CUDA; views.hpp needs NPP's header for its types.
add_library(nppbatch_plan OBJECT
  accumulations.cpp aliases.cpp chain_pattern.cpp chains.cpp check.cpp check_form.cpp
  column_jobs.cpp dead_bytes.cpp explain.cpp explain_chains.cpp explain_waits.cpp hazards.cpp
  loop_order.cpp loop_versions.cpp loop_waves.cpp order.cpp rectangle_trees.cpp relocate.cpp
  rename.cpp rewrite.cpp scheduler.cpp strategy.cpp summary.cpp versions.cpp waves.cpp)
nppbatch_configure_target(nppbatch_plan)
target_include_directories(nppbatch_plan SYSTEM PUBLIC ${NPP_INCLUDE_DIRS} ${CUDAToolkit_INCLUDE_DIRS})
