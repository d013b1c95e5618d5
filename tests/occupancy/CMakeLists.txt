nppbatch_add_test(occupancy_test SOURCES occupancy_test.cpp kernel_test.cu
                  LIBRARIES CUDA::cudart GTest::gmock LABELS sanitize)
