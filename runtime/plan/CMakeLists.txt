# From a batch to its schedule. It links no CUDA; views.hpp needs NPP's header for its types.
add_library(nppbatch_plan OBJECT
  aliases.cpp check.cpp check_form.cpp dispatch.cpp explain.cpp form_index.cpp fuser.cpp key_sort.cpp
  launch_builder.cpp names.cpp order.cpp recording.cpp regions.cpp relocate.cpp schedule.cpp
  scheduler.cpp strategy.cpp survey.cpp tables.cpp)
nppbatch_configure_target(nppbatch_plan)
target_include_directories(nppbatch_plan SYSTEM PUBLIC ${NPP_INCLUDE_DIRS} ${CUDAToolkit_INCLUDE_DIRS})
