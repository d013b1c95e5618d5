# Lists functions and statuses from the installed NPP's headers, so that the tables follow its
# version. What each function means is in table/families.toml.

# Appends to `list_name` the names in a header that match `pattern` in full.
function(nppbatch_list_npp_functions list_name header pattern)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${NPP_INCLUDE_DIR}/${header}")
  file(STRINGS "${NPP_INCLUDE_DIR}/${header}" lines REGEX "^(NppStatus)? *npp[si][A-Za-z0-9_]+ *\\(")
  string(REGEX MATCHALL "npp[si][A-Za-z0-9_]+" names "${lines}")
  list(FILTER names INCLUDE REGEX "^(${pattern})$")
  set(${list_name} ${${list_name}} ${names} PARENT_SCOPE)
endfunction()

# Writes `macro(name)` for each name, sorted. An unchanged file keeps its time.
function(nppbatch_write_npp_table file macro names)
  list(REMOVE_DUPLICATES names)
  list(SORT names)
  list(TRANSFORM names REPLACE ".+" "${macro}(\\0)")
  list(JOIN names "\n" content)
  file(CONFIGURE OUTPUT "${file}" CONTENT "${content}\n" @ONLY)
endfunction()

# Lists every function that Batch::call takes, for the survey.
function(nppbatch_write_all_npp_functions file)
  file(GLOB headers RELATIVE "${NPP_INCLUDE_DIR}" "${NPP_INCLUDE_DIR}/npp[is]_*.h")
  set(functions "")
  foreach(header IN LISTS headers)
    nppbatch_list_npp_functions(functions ${header} ".*_Ctx")
  endforeach()
  list(FILTER functions EXCLUDE REGEX "Buffer.*Size")
  nppbatch_write_npp_table("${file}" NPPBATCH_FUNCTION "${functions}")
endfunction()

function(nppbatch_write_npp_tables directory)
  # These patterns need only keep out most of what is not fused, as each name costs compile time.
  set(family "([A-Z][A-Za-z0-9]*_)+")
  set(types "([0-9]+[usf]c?)+")
  set(floats "((32|64)fc?)+")
  set(one_channel "_C1I?R(s|Sfs)?_Ctx")
  set(statistics "Sum|Min|Max|Mean|Norm_|NormDiff|Dot|Count|HistogramEven|Average")

  set(functions "")
  foreach(header statistics_functions conversion_functions)
    nppbatch_list_npp_functions(functions npps_${header}.h "npps.*_Ctx")
  endforeach()
  nppbatch_list_npp_functions(functions npps_initialization.h "npps.*_Ctx")
  nppbatch_list_npp_functions(functions npps_arithmetic_and_logical_operations.h
                              "npps${family}${floats}(_I)?_Ctx")
  nppbatch_list_npp_functions(functions nppi_statistics_functions.h
    "nppi(${statistics}).*_C1[IM]?R_Ctx|nppi(Sum|Mean|Min|Max|MinMax)_${types}_C[34]R_Ctx")
  foreach(header arithmetic_and_logical_operations linear_transforms)
    nppbatch_list_npp_functions(functions nppi_${header}.h "nppi${family}${floats}${one_channel}")
  endforeach()
  nppbatch_list_npp_functions(functions nppi_threshold_and_compare_operations.h
                              "nppiThreshold.*_(16s|32f)${one_channel}")
  nppbatch_list_npp_functions(functions nppi_data_exchange_and_initialization.h
                              "nppi(Set|Copy|Convert)_${types}${one_channel}")
  list(FILTER functions EXCLUDE REGEX "GetBuffer|DeviceC")
  nppbatch_write_npp_table("${directory}/npp_candidates.inc" NPPBATCH_FUNCTION "${functions}")

  # NPP declares forms without a context that it no longer exports, so take only those it needs.
  set(queries "")
  foreach(header npps_statistics_functions npps_arithmetic_and_logical_operations
                 npps_filtering_functions nppi_statistics_functions)
    nppbatch_list_npp_functions(queries ${header}.h
      ".*GetBuffer.*_Ctx|nppsIntegralGetBufferSize_32s|.*GetAdvancedScratchBufferSize")
  endforeach()
  list(FILTER queries EXCLUDE REGEX "Batch")
  nppbatch_write_npp_table("${directory}/npp_size_queries.inc" NPPBATCH_FUNCTION "${queries}")

  file(READ "${NPP_INCLUDE_DIR}/nppdefs.h" text)
  string(REGEX MATCH "NPP_NOT_SUPPORTED_MODE_ERROR[^}]*}" text "${text}")
  string(REGEX MATCHALL "NPP_[A-Z0-9_]+ *= *-?[0-9]" statuses "${text}")
  list(TRANSFORM statuses REPLACE " *=.*" "")
  nppbatch_write_npp_table("${directory}/npp_statuses.inc" NPPBATCH_STATUS "${statuses}")
endfunction()
