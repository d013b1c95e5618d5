# Finds NVIDIA Performance Primitives. Some toolkits come without NPP, so this looks in NPP_ROOT,
# then in the CUDA toolkit, then in NPP_HINTS. A prefix may be laid out as a toolkit, a conda
# environment or an unpacked wheel.
#
# Defines NPP::nppc, NPP::npps and one target for each image library (NPP::nppist, ...), and sets
#   NPP_TARGETS       all of those targets
#   NPP_INCLUDE_DIR   the folder of npp.h
#   NPP_LIBRARY_DIR   the folder of the libraries
#   NPP_VERSION

include(FindPackageHandleStandardArgs)
find_package(CUDAToolkit QUIET)

find_path(NPP_INCLUDE_DIR npp.h
          HINTS ${CUDAToolkit_INCLUDE_DIRS} ${NPP_HINTS}
          PATH_SUFFIXES include targets/${CMAKE_SYSTEM_PROCESSOR}-linux/include
                        targets/sbsa-linux/include)
mark_as_advanced(NPP_INCLUDE_DIR)

set(_npp_names nppc npps nppist nppial nppitc nppidei nppif nppig nppicc nppim nppisu)
set(_npp_required NPP_INCLUDE_DIR CUDAToolkit_FOUND)

if(NPP_INCLUDE_DIR)
  foreach(_npp_part MAJOR MINOR PATCH)
    file(STRINGS "${NPP_INCLUDE_DIR}/npp.h" _npp_line REGEX "^#define +NPP_VER_${_npp_part} ")
    string(REGEX MATCH "[0-9]+" NPP_VERSION_${_npp_part} "${_npp_line}")
  endforeach()
  set(NPP_VERSION "${NPP_VERSION_MAJOR}.${NPP_VERSION_MINOR}.${NPP_VERSION_PATCH}")

  get_filename_component(_npp_prefix "${NPP_INCLUDE_DIR}" DIRECTORY)
  foreach(_npp_name IN LISTS _npp_names)
    # The versioned name matches the headers, and is the only one that the wheels have.
    find_library(NPP_${_npp_name}_LIBRARY lib${_npp_name}.so.${NPP_VERSION_MAJOR}
                 HINTS "${_npp_prefix}" "${CUDAToolkit_LIBRARY_DIR}" PATH_SUFFIXES lib64 lib)
    mark_as_advanced(NPP_${_npp_name}_LIBRARY)
    list(APPEND _npp_required NPP_${_npp_name}_LIBRARY)
  endforeach()
endif()

find_package_handle_standard_args(NPP
  REQUIRED_VARS ${_npp_required}
  VERSION_VAR NPP_VERSION
  REASON_FAILURE_MESSAGE "Set NPP_ROOT to a prefix that holds NPP, or run nppbatch's scripts/setup.")

if(NPP_FOUND)
  get_filename_component(NPP_LIBRARY_DIR "${NPP_nppc_LIBRARY}" DIRECTORY)
  list(TRANSFORM _npp_names PREPEND NPP:: OUTPUT_VARIABLE NPP_TARGETS)
  foreach(_npp_name IN LISTS _npp_names)
    if(TARGET NPP::${_npp_name})
      continue()
    endif()
    add_library(NPP::${_npp_name} SHARED IMPORTED)
    set_target_properties(NPP::${_npp_name} PROPERTIES
      IMPORTED_LOCATION "${NPP_${_npp_name}_LIBRARY}"
      INTERFACE_INCLUDE_DIRECTORIES "${NPP_INCLUDE_DIR}")
    if(_npp_name STREQUAL "nppc")
      target_link_libraries(NPP::nppc INTERFACE CUDA::toolkit)
    else()
      target_link_libraries(NPP::${_npp_name} INTERFACE NPP::nppc)
    endif()
  endforeach()
endif()
