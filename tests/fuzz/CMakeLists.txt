# scripts/fuzz links this with libFuzzer, which needs clang. Compiling it in every build keeps it in
# step with the reader.
if(NPPBATCH_BUILD_CLI)
  add_library(nppbatch_npy_fuzzer OBJECT npy_fuzzer.cpp)
  nppbatch_configure_target(nppbatch_npy_fuzzer)
endif()
