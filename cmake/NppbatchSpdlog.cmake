# Defines a target with the headers of the imported spdlog::spdlog, and of the fmt that it uses, and
# none of their libraries. spdlog::spdlog_header_only would still link an external fmt.
function(nppbatch_add_header_only_spdlog target)
  set(folders "$<TARGET_PROPERTY:spdlog::spdlog,INTERFACE_INCLUDE_DIRECTORIES>")
  set(definitions "$<TARGET_PROPERTY:spdlog::spdlog,INTERFACE_COMPILE_DEFINITIONS>")
  add_library(${target} INTERFACE)
  target_include_directories(${target} SYSTEM INTERFACE "${folders}")
  target_compile_definitions(${target} INTERFACE
    "$<FILTER:${definitions},EXCLUDE,_SHARED|_COMPILED_LIB|FMT_HEADER_ONLY>" FMT_HEADER_ONLY)
endfunction()
