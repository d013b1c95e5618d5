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

function(nppbatch_write_npp_tables directory)
  # Every function that Batch::call takes.
  file(GLOB headers RELATIVE "${NPP_INCLUDE_DIR}" "${NPP_INCLUDE_DIR}/npp[is]_*.h")
  set(functions "")
  foreach(header IN LISTS headers)
    nppbatch_list_npp_functions(functions ${header} ".*_Ctx")
  endforeach()
  list(FILTER functions EXCLUDE REGEX "Buffer.*Size")
  nppbatch_write_npp_table("${directory}/npp_functions.inc" NPPBATCH_FUNCTION "${functions}")

  # Those of them that may be fused. The table also has those of other versions.
  set(path "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/table/candidates.txt")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
  file(STRINGS "${path}" candidates REGEX "^npp")
  set(absent ${candidates})
  list(REMOVE_ITEM absent ${functions})
  list(REMOVE_ITEM candidates ${absent} "")
  nppbatch_write_npp_table("${directory}/npp_candidates.inc" NPPBATCH_FUNCTION "${candidates}")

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
