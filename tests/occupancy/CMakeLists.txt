nppbatch_add_test(occupancy SOURCES occupancy_test.cpp kernel_test.cu LABELS sanitize)
