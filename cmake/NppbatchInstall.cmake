# Install rules, the CMake and pkg-config packages, and the CPack archive. The prefix can be moved.

include(CMakePackageConfigHelpers)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/nppbatch")
get_target_property(library_type nppbatch TYPE)

# The machine's NPP and CUDA runtime stay where they are. An NPP that was fetched would go with the
# build folder, so it is installed too. <LIBDIR> stands for wherever the library ends up.
cmake_path(GET NPP_INCLUDE_DIR PARENT_PATH npp_prefix)
set(npp_include_dir "${NPP_INCLUDE_DIR}")
set(npp_library_dir "${NPP_LIBRARY_DIR}")
if(npp_prefix STREQUAL NPPBATCH_FETCHED_NPP)
  install(DIRECTORY "${npp_prefix}/" DESTINATION "${CMAKE_INSTALL_LIBDIR}/nppbatch/npp")
  foreach(path npp_prefix npp_include_dir npp_library_dir)
    string(REPLACE "${NPPBATCH_FETCHED_NPP}" "<LIBDIR>/nppbatch/npp" ${path} "${${path}}")
  endforeach()
endif()
set(dependency_dirs "${npp_library_dir}" "${CUDAToolkit_LIBRARY_DIR}")
list(REMOVE_DUPLICATES dependency_dirs)

# LD_LIBRARY_PATH overrides these folders, and the loader's own are searched after them.
string(REPLACE "<LIBDIR>" "$ORIGIN" run_path "${dependency_dirs}")
set_property(TARGET nppbatch APPEND PROPERTY INSTALL_RPATH ${run_path})

set(exported nppbatch)
set(private_packages "")
if(library_type STREQUAL "STATIC_LIBRARY")
  list(APPEND private_packages Threads OpenMP)
  if(TARGET nppbatch_spdlog)
    list(APPEND exported nppbatch_spdlog)
  else()
    list(APPEND private_packages spdlog)
  endif()
endif()

install(TARGETS ${exported} EXPORT nppbatchTargets
        INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/include/" "${PROJECT_BINARY_DIR}/include/" TYPE INCLUDE)
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" TYPE DOC)

if(NPPBATCH_BUILD_CLI)
  file(RELATIVE_PATH bin_to_lib "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}")
  string(REPLACE "<LIBDIR>" "$ORIGIN/${bin_to_lib}" run_path "<LIBDIR>;${dependency_dirs}")
  set_property(TARGET nppbatch_cli APPEND PROPERTY INSTALL_RPATH ${run_path})
  install(TARGETS nppbatch_cli)
endif()

install(EXPORT nppbatchTargets NAMESPACE nppbatch:: DESTINATION "${package_dir}")
string(REPLACE "<LIBDIR>" [[${CMAKE_CURRENT_LIST_DIR}/../..]] npp_hint "${npp_prefix}")
if(NPP_REPLACES_TOOLKITS)
  set(npp_hints NPP_FIRST_HINTS)
else()
  set(npp_hints NPP_HINTS)
endif()
configure_package_config_file("${CMAKE_CURRENT_LIST_DIR}/nppbatchConfig.cmake.in"
                              nppbatchConfig.cmake INSTALL_DESTINATION "${package_dir}")
write_basic_package_version_file(nppbatchConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/nppbatchConfig.cmake"
              "${PROJECT_BINARY_DIR}/nppbatchConfigVersion.cmake"
              "${CMAKE_CURRENT_LIST_DIR}/FindNPP.cmake"
        DESTINATION "${package_dir}")

file(RELATIVE_PATH lib_to_prefix "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_PREFIX}")
string(REGEX REPLACE "/$" "" pc_prefix "\${pcfiledir}/../${lib_to_prefix}")
cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_LIBDIR BASE_DIRECTORY [[${prefix}]] OUTPUT_VARIABLE pc_libdir)
cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_INCLUDEDIR BASE_DIRECTORY [[${prefix}]]
           OUTPUT_VARIABLE pc_includedir)
function(nppbatch_pc_flags result flag)
  list(REMOVE_DUPLICATES ARGN)
  list(TRANSFORM ARGN REPLACE "<LIBDIR>" [[${libdir}]])
  list(TRANSFORM ARGN REPLACE " " [[\\ ]])
  list(TRANSFORM ARGN PREPEND ${flag})
  list(JOIN ARGN " " ${result})
  return(PROPAGATE ${result})
endfunction()
nppbatch_pc_flags(pc_dependency_cflags -I "${npp_include_dir}" ${CUDAToolkit_INCLUDE_DIRS})
nppbatch_pc_flags(pc_dependency_libs -L ${dependency_dirs})
nppbatch_pc_flags(pc_private_libs -l cudart ${OpenMP_CXX_LIB_NAMES} ${CMAKE_DL_LIBS} stdc++ m)
set(pc_private_packages "")
if(spdlog IN_LIST private_packages)
  set(pc_private_packages spdlog)
endif()
configure_file("${CMAKE_CURRENT_LIST_DIR}/nppbatch.pc.in" nppbatch.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/nppbatch.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  set(CPACK_SYSTEM_NAME "cuda${CUDAToolkit_VERSION_MAJOR}-linux-${CMAKE_SYSTEM_PROCESSOR}")
  set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
  set(CPACK_STRIP_FILES ON)
  include(CPack)
endif()
