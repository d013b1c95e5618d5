# What the headers say to a caller's compiler. Nothing here is linked or run.

set(includes "$<TARGET_PROPERTY:nppbatch,INTERFACE_INCLUDE_DIRECTORIES>")
set(flags -std=c++17 -w "-I$<JOIN:${includes},$<SEMICOLON>-I>")
set(check_syntax "${CMAKE_CXX_COMPILER}" ${flags} -fsyntax-only)

# Passes if the command reports just one error, which is "nppbatch: " and then `message`.
function(nppbatch_add_mistake_test name message)
  add_test(NAME compile.${name} COMMAND_EXPAND_LISTS
    COMMAND "${CMAKE_COMMAND}" "-DMESSAGE=${message}"
            -P "${CMAKE_CURRENT_SOURCE_DIR}/expect_error.cmake" -- ${ARGN})
endfunction()

function(nppbatch_add_call_mistake mistake message)
  string(TOLOWER ${mistake} name)
  nppbatch_add_mistake_test(${name} "${message}"
    ${check_syntax} -D${mistake} "${CMAKE_CURRENT_SOURCE_DIR}/call_mistakes.cpp")
endfunction()

nppbatch_add_call_mistake(SCRATCH_BEFORE_RESULTS "leave out the scratch buffer")
nppbatch_add_call_mistake(SCRATCH_LAST "leave out the scratch buffer")
nppbatch_add_call_mistake(CONTEXT "leave out the NppStreamContext")
nppbatch_add_call_mistake(ANSWER "leave out the pointer to the size query's answer")
nppbatch_add_call_mistake(TOO_MANY "too many arguments")
nppbatch_add_call_mistake(TOO_FEW "too few arguments")

set(source "${CMAKE_CURRENT_SOURCE_DIR}/view_mistakes.cpp")
nppbatch_add_mistake_test(footprint_of_device_shapes "a footprint cannot take regions"
                          ${check_syntax} -DFOOTPRINT "${source}")
nppbatch_add_mistake_test(per_item_of_another_type "values for each item must have the type"
                          ${check_syntax} -DPER_ITEM "${source}")
nppbatch_add_mistake_test(labels_of_floats "labels are integers"
                          ${check_syntax} -DLABELS "${source}")
nppbatch_add_mistake_test(reduction_of_pixels "only image operations take"
                          ${check_syntax} -DREDUCED_PIXELS "${source}")

add_test(NAME compile.addresses COMMAND_EXPAND_LISTS
  COMMAND ${check_syntax} "${CMAKE_CURRENT_SOURCE_DIR}/addresses.cpp")

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  add_test(NAME compile.no_pretty_templates COMMAND_EXPAND_LISTS
    COMMAND ${check_syntax} -fno-pretty-templates "${CMAKE_CURRENT_SOURCE_DIR}/names.cpp")
endif()
