# The build's own logic.

add_test(NAME cmake.architectures
         COMMAND "${CMAKE_COMMAND}" -P "${CMAKE_CURRENT_SOURCE_DIR}/architectures.cmake")

add_test(NAME cmake.fetch COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/fetch.sh"
                                  "${CMAKE_COMMAND}" "${NPPBATCH_PYTHON}")

add_test(NAME cmake.header_only_spdlog
  COMMAND "${CMAKE_CTEST_COMMAND}" --build-and-test "${CMAKE_CURRENT_SOURCE_DIR}/header_only_spdlog"
          "${CMAKE_CURRENT_BINARY_DIR}/header_only_spdlog" --build-generator "${CMAKE_GENERATOR}"
          --build-options "-DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}")

add_test(NAME cmake.layers COMMAND "${NPPBATCH_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/layers.py")

add_executable(skipping_cases skipping_cases.cpp)
nppbatch_configure_target(skipping_cases)
target_link_libraries(skipping_cases PRIVATE nppbatch_test_main)
add_test(NAME cmake.skips COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/skips.sh"
                                  $<TARGET_FILE:skipping_cases>)

# A sanitized library cannot be loaded by a plain program.
if(NPPBATCH_INSTALL AND NOT NPPBATCH_SANITIZE)
  add_test(NAME cmake.npp_root
    COMMAND "${NPPBATCH_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/npp_root.py"
            --cmake "${CMAKE_COMMAND}" --cxx "${CMAKE_CXX_COMPILER}" --nvcc "${CMAKE_CUDA_COMPILER}"
            --build "${PROJECT_BINARY_DIR}" --deps "${NPPBATCH_DEPS_DIR}"
            --npp-include "${NPP_INCLUDE_DIR}" --npp-lib "${NPP_LIBRARY_DIR}")
  set_tests_properties(cmake.npp_root PROPERTIES
                       LABELS package RESOURCE_LOCK package SKIP_RETURN_CODE 77 TIMEOUT 900)
endif()
