# The tests that need no installed package. tests/package/ builds and runs the other programs.

add_test(NAME released.unedited COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/check_unedited.sh" 0.1)
add_test(NAME released.unedited.0.2
         COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/check_unedited.sh" 0.2)
set_tests_properties(released.unedited released.unedited.0.2 PROPERTIES LABELS released)

# With a sanitizer the next program takes many minutes and gigabytes to compile.
if(NPPBATCH_SANITIZE)
  return()
endif()

set(bits "${CMAKE_CURRENT_SOURCE_DIR}/0.1/bits")
file(GLOB sources "${bits}/*.cpp")
add_executable(nppbatch_record_bits ${sources})
nppbatch_configure_target(nppbatch_record_bits)
target_link_libraries(nppbatch_record_bits PRIVATE nppbatch)
# Only the generator and the hash take any time to run, and the rest is slow to optimise.
list(FILTER sources EXCLUDE REGEX "/elements\\.cpp$")
set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS -O0)

foreach(backend cpu gpu)
  add_test(NAME released.bits.${backend}
           COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/check_bits.sh"
                   $<TARGET_FILE:nppbatch_record_bits> ${backend} "${bits}/${backend}.txt")
  set_tests_properties(released.bits.${backend} PROPERTIES
                       LABELS released SKIP_RETURN_CODE 77 TIMEOUT 900)
endforeach()
