# The store of recorded jobs. It links no CUDA; views.hpp needs NPP's header for its types.
add_library(nppbatch_jobs OBJECT color_matrix.cpp form_index.cpp image_job_builder.cpp
  make_job.cpp named_jobs.cpp named_operations.cpp names.cpp recording.cpp regions.cpp rows.cpp
  typed_filters.cpp typed_images.cpp typed_matches.cpp)
nppbatch_configure_target(nppbatch_jobs)
# A matrix has the same inverse here as in a kernel.
set_source_files_properties(typed_images.cpp PROPERTIES COMPILE_OPTIONS -ffp-contract=off)
target_include_directories(nppbatch_jobs SYSTEM PUBLIC ${NPP_INCLUDE_DIRS} ${CUDAToolkit_INCLUDE_DIRS})
