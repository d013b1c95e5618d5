# NPP calls as jobs, and jobs as NPP calls.

include(NppTables.cmake)
nppbatch_write_npp_tables("${CMAKE_CURRENT_BINARY_DIR}")

add_library(nppbatch_npp OBJECT
  binding.cpp call.cpp call_footprint.cpp flaws.cpp fusion.cpp fusion_builder.cpp installed.cpp
  invoke.cpp layout.cpp opaque_call.cpp operand_memory.cpp owned_arguments.cpp scratch.cpp
  size_query.cpp status.cpp twin.cpp table/description.cpp)
nppbatch_configure_target(nppbatch_npp)
target_include_directories(nppbatch_npp PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(nppbatch_npp PUBLIC ${NPP_TARGETS})
