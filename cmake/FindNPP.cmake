# Finds NVIDIA Performance Primitives. Some toolkits come without NPP, so this looks in NPP_ROOT,
# in NPP_FIRST_HINTS, in the CUDA toolkit, and then in NPP_HINTS. A prefix may be laid out as a
# toolkit, a conda environment or an unpacked wheel.
#
# Defines NPP::nppc, NPP::npps and one target for each image library (NPP::nppist, ...), and sets
#   NPP_TARGETS            all of those targets
#   NPP_INCLUDE_DIR        the folder of npp.h
#   NPP_INCLUDE_DIRS       what to put on an include path
#   NPP_LIBRARY_DIR        the folder of the libraries
#   NPP_REPLACES_TOOLKITS  whether the toolkit has another NPP, which this one must come before
#   NPP_VERSION

include(FindPackageHandleStandardArgs)
find_package(CUDAToolkit QUIET)

set(_npp_names nppc npps nppist nppial nppitc nppidei nppif nppig nppicc nppim nppisu)

# What was cached for another NPP_ROOT, or has since been deleted, would hide this one.
if((DEFINED NPP_SEARCHED_ROOT AND NOT NPP_SEARCHED_ROOT STREQUAL "${NPP_ROOT}")
   OR (NPP_INCLUDE_DIR AND NOT EXISTS "${NPP_INCLUDE_DIR}/npp.h"))
  unset(NPP_INCLUDE_DIR CACHE)
  foreach(_npp_name IN LISTS _npp_names)
    unset(NPP_${_npp_name}_LIBRARY CACHE)
  endforeach()
endif()
set(NPP_SEARCHED_ROOT "${NPP_ROOT}" CACHE INTERNAL "NPP_ROOT at the last search")

find_path(NPP_INCLUDE_DIR npp.h
          HINTS ${NPP_FIRST_HINTS} ${CUDAToolkit_INCLUDE_DIRS} ${NPP_HINTS}
          PATH_SUFFIXES include targets/${CMAKE_SYSTEM_PROCESSOR}-linux/include
                        targets/sbsa-linux/include)
mark_as_advanced(NPP_INCLUDE_DIR)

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
    set(_npp_file lib${_npp_name}.so.${NPP_VERSION_MAJOR})
    # The libraries beside the headers come before any that CMAKE_PREFIX_PATH offers.
    find_library(NPP_${_npp_name}_LIBRARY ${_npp_file}
                 HINTS "${_npp_prefix}" PATH_SUFFIXES lib64 lib NO_DEFAULT_PATH)
    find_library(NPP_${_npp_name}_LIBRARY ${_npp_file} HINTS "${CUDAToolkit_LIBRARY_DIR}")
    mark_as_advanced(NPP_${_npp_name}_LIBRARY)
    list(APPEND _npp_required NPP_${_npp_name}_LIBRARY)
  endforeach()
endif()

find_package_handle_standard_args(NPP
  REQUIRED_VARS ${_npp_required}
  VERSION_VAR NPP_VERSION
  REASON_FAILURE_MESSAGE "Set NPP_ROOT to a prefix that holds NPP.")

if(NPP_FOUND)
  get_filename_component(NPP_LIBRARY_DIR "${NPP_nppc_LIBRARY}" DIRECTORY)

  set(NPP_REPLACES_TOOLKITS FALSE)
  file(REAL_PATH "${NPP_INCLUDE_DIR}/npp.h" _npp_chosen)
  foreach(_npp_folder IN LISTS CUDAToolkit_INCLUDE_DIRS)
    if(EXISTS "${_npp_folder}/npp.h")
      file(REAL_PATH "${_npp_folder}/npp.h" _npp_other)
      if(NOT _npp_other STREQUAL _npp_chosen)
        set(NPP_REPLACES_TOOLKITS TRUE)
      endif()
    endif()
  endforeach()

  # The prefix may be a whole toolkit, whose other headers must not come before this toolkit's. So
  # the include path gets a folder of links to NPP's alone.
  set(NPP_INCLUDE_DIRS "${NPP_INCLUDE_DIR}")
  if(NPP_REPLACES_TOOLKITS)
    string(MD5 _npp_key "${NPP_INCLUDE_DIR}")
    set(NPP_INCLUDE_DIRS "${CMAKE_BINARY_DIR}/CMakeFiles/npp-${_npp_key}")
    file(MAKE_DIRECTORY "${NPP_INCLUDE_DIRS}")
    file(GLOB _npp_headers RELATIVE "${NPP_INCLUDE_DIR}" "${NPP_INCLUDE_DIR}/npp*.h")
    foreach(_npp_file IN LISTS _npp_headers)
      file(CREATE_LINK "${NPP_INCLUDE_DIR}/${_npp_file}" "${NPP_INCLUDE_DIRS}/${_npp_file}" SYMBOLIC)
    endforeach()
  endif()

  list(TRANSFORM _npp_names PREPEND NPP:: OUTPUT_VARIABLE NPP_TARGETS)
  foreach(_npp_name IN LISTS _npp_names)
    if(TARGET NPP::${_npp_name})
      continue()
    endif()
    add_library(NPP::${_npp_name} SHARED IMPORTED)
    set_target_properties(NPP::${_npp_name} PROPERTIES
      IMPORTED_LOCATION "${NPP_${_npp_name}_LIBRARY}"
      INTERFACE_INCLUDE_DIRECTORIES "${NPP_INCLUDE_DIRS}")
    if(NPP_REPLACES_TOOLKITS)
      # nvcc names its toolkit with -I, which comes before any -isystem. And the loader takes the
      # first folder that has a library, where CMake's own order may put the toolkit's.
      set_target_properties(NPP::${_npp_name} PROPERTIES
        SYSTEM OFF INTERFACE_LINK_OPTIONS "$<HOST_LINK:LINKER:-rpath,${NPP_LIBRARY_DIR}>")
    endif()
    if(_npp_name STREQUAL "nppc")
      target_link_libraries(NPP::nppc INTERFACE CUDA::toolkit)
    else()
      target_link_libraries(NPP::${_npp_name} INTERFACE NPP::nppc)
    endif()
  endforeach()
endif()
