# examples/c_interface.c is what holds the header to C99.
nppbatch_add_test(c_interface_test
                  SOURCES abi_test.cpp call_test.cpp operation_test.cpp runtime_test.cpp
                  LIBRARIES CUDA::cudart Threads::Threads)
