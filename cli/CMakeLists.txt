# All but main, so that tests can reach the parts.
add_library(nppbatch_cli_parts OBJECT
  arguments.cpp array.cpp compare.cpp comparison.cpp document.cpp info.cpp jobs.cpp labels.cpp
  npy_header.cpp operation.cpp problem.cpp reader.cpp reference.cpp row.cpp run.cpp samples.cpp
  workspace.cpp)
nppbatch_configure_target(nppbatch_cli_parts)
target_link_libraries(nppbatch_cli_parts
  PUBLIC nppbatch::nppbatch
  PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
# These take most of the time to compile and next to none to run.
set_source_files_properties(arguments.cpp document.cpp PROPERTIES COMPILE_OPTIONS -O0)

add_executable(nppbatch_cli main.cpp)
nppbatch_configure_target(nppbatch_cli)
target_link_libraries(nppbatch_cli PRIVATE nppbatch_cli_parts)
target_link_options(nppbatch_cli PRIVATE LINKER:--as-needed) # It starts without NPP.
set_target_properties(nppbatch_cli PROPERTIES OUTPUT_NAME nppbatch)
