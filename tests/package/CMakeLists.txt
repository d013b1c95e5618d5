# A sanitized library cannot be loaded by a plain program.
if(NOT NPPBATCH_INSTALL OR NPPBATCH_SANITIZE)
  return()
endif()

list(GET CUDAToolkit_INCLUDE_DIRS 0 toolkit_headers)
set(environment "NPPBATCH_PYTHON=${NPPBATCH_PYTHON}" "NPPBATCH_TOOLKIT_HEADERS=${toolkit_headers}"
    "NPPBATCH_NPP_HEADERS=${NPP_INCLUDE_DIR}" "NPPBATCH_NPP_LIBRARIES=${NPP_LIBRARY_DIR}")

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
                   "-DNPPBATCH_DEPS_DIR=${NPPBATCH_DEPS_DIR}" "-DNPPBATCH_SHARDS=${NPPBATCH_SHARDS}"
                   "-DOWN_SPDLOG_HEADERS=${NPPBATCH_spdlog_HEADERS}")
  # Installing writes a manifest into the build folder.
  set_tests_properties(package.${name} PROPERTIES
    LABELS package RESOURCE_LOCK package TIMEOUT 1800 SKIP_RETURN_CODE 77
    ENVIRONMENT "${environment}")
endfunction()

add_package_test(installed)
add_package_test(pkg_config)
add_package_test(headers)
add_package_test(later_versions)
add_package_test(released_subproject)

if(NPPBATCH_BUILD_CLI)
  # Its label is not `package`, so that scripts/gpu-check runs it too.
  add_package_test(released)
  set_tests_properties(package.released PROPERTIES LABELS released FIXTURES_SETUP released)
  add_test(NAME package.released.gpu COMMAND
           sh -c [["$0" info | grep '^backend  *gpu' || exit 77]] $<TARGET_FILE:nppbatch_cli>)
  set_tests_properties(package.released.gpu PROPERTIES
    LABELS "released;skip_report" FIXTURES_REQUIRED released SKIP_RETURN_CODE 77)
endif()

if(NPPBATCH_BUILD_CLI AND PROJECT_IS_TOP_LEVEL)
  add_package_test(archive)
endif()

# These download packages and compile part of the library again, so they run only with
# ctest -C rebuild. They only read this build, and so can run side by side.
foreach(route fetched pip)
  add_package_test(${route} CONFIGURATIONS rebuild)
  set_tests_properties(package.${route} PROPERTIES
                       LABELS "package;rebuild" RESOURCE_LOCK "")
endforeach()
