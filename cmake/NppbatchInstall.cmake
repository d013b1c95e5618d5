# Install rules, the CMake package and the CPack archive. The prefix can be moved afterwards.

include(CMakePackageConfigHelpers)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/nppbatch")
get_target_property(library_type nppbatch TYPE)

# NPP and the CUDA runtime are not bundled. LD_LIBRARY_PATH overrides these folders, and the
# loader's own are searched after them.
set(dependency_dirs "${NPP_LIBRARY_DIR}" "${CUDAToolkit_LIBRARY_DIR}")
list(REMOVE_DUPLICATES dependency_dirs)
set_property(TARGET nppbatch APPEND PROPERTY INSTALL_RPATH ${dependency_dirs})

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
  set_property(TARGET nppbatch_cli APPEND
               PROPERTY INSTALL_RPATH "$ORIGIN/${bin_to_lib}" ${dependency_dirs})
  install(TARGETS nppbatch_cli)
endif()

install(EXPORT nppbatchTargets NAMESPACE nppbatch:: DESTINATION "${package_dir}")
get_filename_component(npp_prefix "${NPP_INCLUDE_DIR}" DIRECTORY)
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

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  set(CPACK_SYSTEM_NAME "cuda${CUDAToolkit_VERSION_MAJOR}-linux-${CMAKE_SYSTEM_PROCESSOR}")
  set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
  set(CPACK_STRIP_FILES ON)
  include(CPack)
endif()
