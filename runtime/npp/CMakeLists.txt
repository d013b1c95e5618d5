# NPP calls as jobs, and jobs as NPP calls.

include(NppTables.cmake)
nppbatch_write_npp_tables("${CMAKE_CURRENT_BINARY_DIR}")

add_library(nppbatch_npp OBJECT
  binding.cpp call.cpp call_footprint.cpp coverage.cpp equivalent.cpp flaws.cpp installed.cpp invoke.cpp
  layout.cpp named_function.cpp opaque_call.cpp owned_arguments.cpp scratch.cpp
  size_query.cpp status.cpp symbol.cpp translation.cpp translation_builder.cpp
  image/arithmetic.cpp image/channels.cpp image/color.cpp image/draft.cpp image/filters.cpp
  image/flaws.cpp image/geometry.cpp image/matching.cpp image/preparation.cpp image/translation.cpp
  table/description.cpp)
nppbatch_configure_target(nppbatch_npp)
target_compile_options(nppbatch_npp PRIVATE -ffp-contract=off) # It repeats NPP's roundings.
target_include_directories(nppbatch_npp PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_include_directories(nppbatch_npp SYSTEM PRIVATE ${NPP_INCLUDE_DIRS} ${CUDAToolkit_INCLUDE_DIRS})
# pip builds in a temporary folder, which anyone could make again and put a library in.
set(npp_folder "$<$<NOT:$<BOOL:${SKBUILD}>>:${NPP_LIBRARY_DIR}>")
set_source_files_properties(symbol.cpp PROPERTIES
  COMPILE_DEFINITIONS "NPPBATCH_NPP_LIBRARY_DIR=\"${npp_folder}\"")
