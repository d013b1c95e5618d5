cmake_minimum_required(VERSION 3.25)
set(root "${CMAKE_CURRENT_LIST_DIR}/../..")
include("${root}/cmake/NppbatchArchitectures.cmake")

# The architectures of some toolkits. nvcc does not list them in order.
set(cuda_12.4 50 52 53 60 61 62 70 72 75 80 86 87 89 90)
set(cuda_12.8 ${cuda_12.4} 100 101 120)
set(cuda_13.0 75 80 86 87 88 89 90 100 110 103 120 121)

function(expect toolkit gpus expected)
  list(JOIN cuda_${toolkit} "\ncompute_" listing)
  nppbatch_choose_architectures(chosen "${gpus}" "compute_${listing}\n")
  if(NOT chosen STREQUAL expected)
    message(SEND_ERROR "CUDA ${toolkit} with GPUs '${gpus}' gave '${chosen}', not '${expected}'")
  endif()
endfunction()

# No GPU, and the machine's own, always with PTX.
expect(13.0 "" "75")
expect(13.0 "90-real" "90")
expect(13.0 "120-real;86-real;86-real" "86-real;120")

# Pascal is too old for the kernels, and Volta for CUDA 13.
expect(13.0 "61-real" "75")
expect(12.4 "61-real" "75")
expect(12.4 "61-real;86-real" "86")
expect(13.0 "70-real" "75")
expect(12.4 "70-real" "70")

# A GPU that is newer than the toolkit runs the PTX of the newest architecture below it.
expect(12.4 "120-real" "90")
expect(12.4 "89-real;120-real" "89-real;90")
expect(13.0 "130-real" "121")

file(READ "${root}/CMakePresets.json" presets)
string(JSON release GET "${presets}" configurePresets 1 cacheVariables NPPBATCH_GPUS value)
set(before_hopper 75-real 80-real 86-real 89-real)
expect(13.0 "${release}" "${before_hopper};90-real;100-real;110-real;120")
expect(12.8 "${release}" "${before_hopper};90-real;100-real;101;120")
expect(12.4 "${release}" "${before_hopper};90")
