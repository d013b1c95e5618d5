# From a batch to its schedule. It links no CUDA; views.hpp needs NPP's header for its types.
add_library(nppbatch_plan OBJECT
  aliases.cpp check.cpp check_form.cpp dependences.cpp explain.cpp order.cpp relocate.cpp
  scheduler.cpp strategy.cpp summary.cpp)
nppbatch_configure_target(nppbatch_plan)
target_include_directories(nppbatch_plan SYSTEM PUBLIC ${NPP_INCLUDE_DIRS} ${CUDAToolkit_INCLUDE_DIRS})
