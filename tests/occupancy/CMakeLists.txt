nppbatch_add_test(occupancy_test SOURCES occupancy_test.cpp kernel_test.cu
                  LIBRARIES CUDA::cudart GTest::gmock LABELS sanitize)

# So that a machine with a GPU also tests what happens without one.
add_test(NAME occupancy_without_gpu_test
         COMMAND occupancy_test --gtest_brief=1 --gtest_filter=KernelQueries.*)
set_tests_properties(occupancy_without_gpu_test PROPERTIES ENVIRONMENT CUDA_VISIBLE_DEVICES=-1)
