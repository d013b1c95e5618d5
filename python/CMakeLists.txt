# The Python package. The build folder's python/ holds all of it, and so can go on PYTHONPATH.

if(NOT DEFINED Python_EXECUTABLE)
  # Not cached: scripts/setup may create the environment after the first configure.
  find_program(Python_EXECUTABLE python3 HINTS "${NPPBATCH_DEPS_DIR}/python/bin" NO_CACHE REQUIRED)
endif()
find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND "${Python_EXECUTABLE}" -m nanobind --cmake_dir
                OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

set(package "${CMAKE_CURRENT_BINARY_DIR}/nppbatch")

nanobind_add_module(nppbatch_python NOMINSIZE NB_SUPPRESS_WARNINGS NB_DOMAIN nppbatch
  src/array.cpp src/batch.cpp src/call.cpp src/call_outputs.cpp src/constant.cpp src/enqueue.cpp
  src/in_flight.cpp src/messages.cpp src/module.cpp src/operation.cpp src/view.cpp src/work.cpp)
nppbatch_configure_target(nppbatch_python)
target_link_libraries(nppbatch_python PRIVATE nppbatch)
# The library passes NPP's on to its users, and the package must import without them.
target_link_options(nppbatch_python PRIVATE LINKER:--as-needed)
# NVIDIA's wheels come first, so that PyTorch finds its own runtime loaded whichever is imported
# first. Those of CUDA 12 have a folder each.
set(wheels cu${CUDAToolkit_VERSION_MAJOR} cuda_runtime npp)
list(TRANSFORM wheels REPLACE ".+" "$ORIGIN/../nvidia/\\0/lib")
set_target_properties(nppbatch_python PROPERTIES
  OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY "$<1:${package}>"
  BUILD_RPATH "${CUDAToolkit_LIBRARY_DIR}" INSTALL_RPATH "${wheels};${CUDAToolkit_LIBRARY_DIR}")

set(files "${package}/_core.pyi" "${package}/_operations.py")
nanobind_add_stub(nppbatch_python_stub MODULE _core OUTPUT "${package}/_core.pyi"
                  PYTHON_PATH "${package}" DEPENDS nppbatch_python)
add_custom_command(OUTPUT "${package}/_operations.py"
  COMMAND "${CMAKE_COMMAND}" -E env --modify "PYTHONPATH=path_list_prepend:${package}"
          "${Python_EXECUTABLE}" "${CMAKE_CURRENT_SOURCE_DIR}/generate.py"
          "${nppbatch_SOURCE_DIR}/include/nppbatch" "${package}/_operations.py"
  DEPENDS generate.py nppbatch_python VERBATIM)
foreach(name __init__.py _libraries.py _reaper.py _views.py py.typed)
  configure_file(nppbatch/${name} "${package}/${name}" COPYONLY)
  list(APPEND files "${package}/${name}")
endforeach()
add_custom_target(nppbatch_python_package ALL DEPENDS "${package}/_operations.py")
add_dependencies(nppbatch_python_package nppbatch_python_stub)

if(SKBUILD)
  install(TARGETS nppbatch_python DESTINATION nppbatch COMPONENT python)
  install(FILES ${files} DESTINATION nppbatch COMPONENT python)
  return()
endif()

add_library(nppbatch_python_bench MODULE bench/launch_from_cpp.cpp)
nppbatch_configure_target(nppbatch_python_bench)
target_link_libraries(nppbatch_python_bench PRIVATE nppbatch)
set_target_properties(nppbatch_python_bench PROPERTIES
  PREFIX "" OUTPUT_NAME launch_from_cpp LIBRARY_OUTPUT_DIRECTORY "$<1:${CMAKE_CURRENT_BINARY_DIR}>")

if(NPPBATCH_BUILD_TESTS)
  add_subdirectory(tests)
endif()
