# Sets `result` to a value of CMAKE_CUDA_ARCHITECTURES that serves the compute capabilities `gpus`,
# given those `supported` by the compiler. Both are lists of numbers, each with any text round it.
#
# Each GPU gets the newest architecture that it can run. One that is too old for the compiler or for
# the kernels is left out, and with none left the choice is Turing. PTX comes with an architecture
# that stands in for a newer one, and with the newest, so that every later GPU can run the build.
function(nppbatch_choose_architectures result gpus supported)
  set(oldest 70) # The kernels need __match_any_sync.
  string(REGEX MATCHALL "[0-9]+" gpus "${gpus}")
  string(REGEX MATCHALL "[0-9]+" supported "${supported}")
  list(SORT supported COMPARE NATURAL ORDER DESCENDING)

  set(chosen "")
  set(with_ptx "")
  foreach(gpu IN LISTS gpus)
    foreach(architecture IN LISTS supported)
      if(architecture LESS_EQUAL gpu AND architecture GREATER_EQUAL oldest)
        list(APPEND chosen ${architecture})
        if(architecture LESS gpu)
          list(APPEND with_ptx ${architecture})
        endif()
        break()
      endif()
    endforeach()
  endforeach()
  if(NOT chosen)
    set(chosen 75)
  endif()

  list(REMOVE_DUPLICATES chosen)
  list(SORT chosen COMPARE NATURAL)
  list(GET chosen -1 newest)
  list(APPEND with_ptx ${newest})
  list(JOIN with_ptx "|" with_ptx)
  list(TRANSFORM chosen APPEND -real)
  list(TRANSFORM chosen REPLACE "^(${with_ptx})-real$" "\\1")
  set(${result} "${chosen}" PARENT_SCOPE)
endfunction()
