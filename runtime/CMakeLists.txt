add_subdirectory(jobs)
add_subdirectory(plan)
add_subdirectory(npp)
add_subdirectory(../kernels kernels)

add_library(nppbatch_runtime OBJECT
  api/batch.cpp api/buffer.cpp api/make_engine.cpp api/plan.cpp api/runtime.cpp
  api/c_batch.cpp api/c_call.cpp api/c_devices.cpp api/c_operation.cpp api/c_runtime.cpp
  api/c_status.cpp api/c_view.cpp
  engine/engine.cpp engine/log.cpp
  cpu/cpu_engine.cpp
  cuda/architectures.cu cuda/capture_lock.cpp cuda/commands.cpp cuda/completion.cpp
  cuda/cuda_driver.cpp cuda/device.cpp cuda/devices.cpp cuda/driver_api.cpp cuda/enqueue.cpp
  cuda/enqueue_threads.cpp cuda/execution.cpp cuda/fork.cpp cuda/gpu_engine.cpp
  cuda/gpu_executable.cpp cuda/graph_builder.cpp cuda/graph_cache.cpp cuda/locate.cpp
  cuda/memory.cpp cuda/occupancy.cpp cuda/status.cpp cuda/transcript.cpp)
nppbatch_configure_target(nppbatch_runtime)
target_link_libraries(nppbatch_runtime
  PRIVATE CUDA::cudart ${NPPBATCH_SPDLOG_TARGET} OpenMP::OpenMP_CXX)
target_include_directories(nppbatch_runtime SYSTEM PRIVATE
                           "$<$<COMPILE_LANGUAGE:CXX>:${NPP_INCLUDE_DIRS}>")

# The second has the same objects with their internals visible, for tests.
add_library(nppbatch)
add_library(nppbatch::nppbatch ALIAS nppbatch)
add_library(nppbatch_internal STATIC EXCLUDE_FROM_ALL)
foreach(library nppbatch nppbatch_internal)
  foreach(part runtime jobs plan npp kernels host_kernels)
    target_sources(${library} PRIVATE $<TARGET_OBJECTS:nppbatch_${part}>)
  endforeach()
  nppbatch_configure_target(${library})
  set_target_properties(${library} PROPERTIES LINKER_LANGUAGE CXX)
  target_link_libraries(${library}
    PUBLIC CUDA::cudart
    PRIVATE ${NPPBATCH_SPDLOG_TARGET} OpenMP::OpenMP_CXX Threads::Threads ${CMAKE_DL_LIBS})
endforeach()
target_link_libraries(nppbatch_internal PUBLIC ${NPP_TARGETS} ${NPPBATCH_SPDLOG_TARGET})

if(BUILD_SHARED_LIBS)
  target_link_options(nppbatch PRIVATE
                      "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
  set_target_properties(nppbatch PROPERTIES LINK_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
endif()
