function(nppbatch_add_python_test name)
  add_test(NAME python.${name} COMMAND "${Python_EXECUTABLE}" -B ${ARGN})
  set_tests_properties(python.${name} PROPERTIES
    ENVIRONMENT "PYTHONPATH=${package}/.." SKIP_RETURN_CODE 77 TIMEOUT 600 LABELS python)
endfunction()

set(pytest -m pytest "${CMAKE_CURRENT_SOURCE_DIR}" -q -rsf -p no:cacheprovider)
nppbatch_add_python_test(cpu ${pytest} -m "not gpu")
nppbatch_add_python_test(gpu ${pytest} -m gpu)

set(released "${nppbatch_SOURCE_DIR}/tests/released/0.2/piv.py")
nppbatch_add_python_test(released "${released}")

# scripts/lint leaves the types of these to this test, since they import what the build generates.
execute_process(COMMAND "${Python_EXECUTABLE}" -c "import mypy" RESULT_VARIABLE no_mypy ERROR_QUIET)
if(NOT no_mypy)
  nppbatch_add_python_test(types -m mypy --strict --cache-dir mypy
    --config-file "${nppbatch_SOURCE_DIR}/pyproject.toml" "${package}" "${CMAKE_CURRENT_SOURCE_DIR}"
    "${nppbatch_SOURCE_DIR}/python/generate.py" "${nppbatch_SOURCE_DIR}/python/bench"
    "${nppbatch_SOURCE_DIR}/examples/peaks_with_dask.py" "${released}")
endif()
