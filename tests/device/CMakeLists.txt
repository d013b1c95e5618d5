nppbatch_add_test(device_code_test SOURCES device_functions_test.cu custom_test.cu LABELS sanitize)

# The user's kernels are then registered with another CUDA runtime than the library's.
nppbatch_add_test(custom_static_runtime_test SOURCES custom_test.cu)
set_target_properties(custom_static_runtime_test PROPERTIES CUDA_RUNTIME_LIBRARY Static)
target_link_options(custom_static_runtime_test PRIVATE
                    "LINKER:--whole-archive,$<TARGET_FILE:CUDA::cudart_static>,--no-whole-archive")
