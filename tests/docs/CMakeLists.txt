# The manual's short examples. Those that are whole programs are in examples/.
add_library(nppbatch_doc_snippets OBJECT snippets.cpp device_snippets.cu)
nppbatch_configure_target(nppbatch_doc_snippets)
target_compile_options(nppbatch_doc_snippets PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:${test_optimization}>")
target_link_libraries(nppbatch_doc_snippets PRIVATE nppbatch)

add_test(NAME docs.code_blocks
         COMMAND "${NPPBATCH_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/check_code_blocks.py"
                 "${PROJECT_SOURCE_DIR}")

add_test(NAME docs.links
         COMMAND "${NPPBATCH_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/check_links.py"
                 "${PROJECT_SOURCE_DIR}")

add_test(NAME docs.report
         COMMAND "${NPPBATCH_PYTHON}" -B "${PROJECT_SOURCE_DIR}/bench/test_report.py")

add_executable(nppbatch_support_table support_table.cpp)
nppbatch_configure_target(nppbatch_support_table)
add_test(NAME docs.support_table
         COMMAND nppbatch_support_table check "${PROJECT_SOURCE_DIR}/docs/operations.md")
