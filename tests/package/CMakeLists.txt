# A sanitized library cannot be loaded by a plain program.
if(NOT NPPBATCH_INSTALL OR NPPBATCH_SANITIZE)
  return()
endif()

# add_package_test(NAME [add_test arguments...]) runs check_NAME in check.sh.
function(add_package_test name)
  string(REPLACE ";" "$<SEMICOLON>" architectures "${CMAKE_CUDA_ARCHITECTURES}")
  add_test(NAME package.${name} ${ARGN}
           COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/check.sh" ${name}
                   "${CMAKE_COMMAND}" "${PROJECT_BINARY_DIR}" -G "${CMAKE_GENERATOR}"
                   "-DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}"
                   "-DCMAKE_CUDA_COMPILER=${CMAKE_CUDA_COMPILER}"
                   "-DCMAKE_CUDA_ARCHITECTURES=${architectures}"
                   "-DCUDAToolkit_ROOT=${CUDAToolkit_BIN_DIR}/.."
                   "-DNPPBATCH_DEPS_DIR=${NPPBATCH_DEPS_DIR}")
  # Installing writes a manifest into the build folder.
  set_tests_properties(package.${name} PROPERTIES
                       LABELS package RESOURCE_LOCK package TIMEOUT 1800)
endfunction()

add_package_test(installed)
add_package_test(headers)
add_package_test(later_versions)

add_package_test(released_subproject)
set_tests_properties(package.released_subproject PROPERTIES
  ENVIRONMENT "NPPBATCH_NPP_HEADERS=${NPP_INCLUDE_DIR};NPPBATCH_NPP_LIBRARIES=${NPP_LIBRARY_DIR}")

if(NPPBATCH_BUILD_CLI)
  # Its label is not `package`, so that scripts/gpu-check runs it too.
  add_package_test(released)
  set_tests_properties(package.released PROPERTIES
    LABELS released FIXTURES_SETUP released ENVIRONMENT "NPPBATCH_PYTHON=${NPPBATCH_PYTHON}")
  add_test(NAME package.released.gpu COMMAND
           sh -c [["$0" info | grep '^backend  *gpu' || exit 77]] $<TARGET_FILE:nppbatch_cli>)
  set_tests_properties(package.released.gpu PROPERTIES
    LABELS "released;skip_report" FIXTURES_REQUIRED released SKIP_RETURN_CODE 77)
endif()

if(NPPBATCH_BUILD_CLI AND PROJECT_IS_TOP_LEVEL)
  add_package_test(archive)
endif()
# This one compiles most of the library again, so it runs only with ctest -C rebuild.
add_package_test(fetched CONFIGURATIONS rebuild)
