nppbatch_add_test(random_chains_test SOURCES chains_test.cpp endings_test.cpp kinds_test.cpp
                  random_chain.cpp steps.cpp ../runtime/cuda_handles.cpp
                  LABELS sanitize)
