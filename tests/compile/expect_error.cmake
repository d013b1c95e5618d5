# cmake -DMESSAGE=TEXT -P expect_error.cmake -- COMPILER ARGUMENTS...

math(EXPR last "${CMAKE_ARGC} - 1")
foreach(index RANGE 5 ${last})
  list(APPEND command "${CMAKE_ARGV${index}}")
endforeach()

set(ENV{LC_ALL} C)
execute_process(COMMAND ${command} RESULT_VARIABLE status ERROR_VARIABLE output)
string(REGEX MATCHALL "error: " errors "${output}")
list(LENGTH errors count)
if(status EQUAL 0 OR NOT count EQUAL 1 OR NOT output MATCHES "error: [^\n]*nppbatch: ${MESSAGE}")
  message(FATAL_ERROR "Expected the one error \"nppbatch: ${MESSAGE}\", but got:\n${output}")
endif()
