# A project that enables only C++. The target brings C++17, the CUDA runtime and all of NPP.
cmake_minimum_required(VERSION 3.25)
project(released_cxx LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 11)
enable_testing()

find_package(nppbatch 0.1 REQUIRED)
find_package(Threads REQUIRED)
if(NOT nppbatch_FOUND OR nppbatch_VERSION VERSION_LESS 0.1)
  message(FATAL_ERROR "The package gives its version as '${nppbatch_VERSION}'.")
endif()

foreach(program calls devices elementwise per_thread reductions runtime streams views)
  add_executable(${program} ${program}.cpp)
  target_link_libraries(${program} PRIVATE nppbatch::nppbatch Threads::Threads)
  add_test(NAME ${program} COMMAND ${program})
endforeach()

# A program may include just the header that declares the names it uses.
add_library(headers OBJECT)
target_link_libraries(headers PRIVATE nppbatch::nppbatch)
function(expect_declared header)
  list(TRANSFORM ARGN REPLACE ".+" "using nppbatch::\\0")
  list(JOIN ARGN ";\n" declarations)
  file(CONFIGURE OUTPUT "${header}.cpp" @ONLY
       CONTENT "#include <nppbatch/@header@>\nnamespace user {\n@declarations@;\n}\n")
  target_sources(headers PRIVATE "${PROJECT_BINARY_DIR}/${header}.cpp")
endfunction()

expect_declared(batch.hpp Batch)
expect_declared(buffer.hpp Buffer signal)
expect_declared(call.hpp Call HostArray Scratch host scratch)
expect_declared(device.hpp ComputeCapability DeviceInfo DeviceQuery DeviceStatus Version Versions
  architecture_name device_info fused_npp_functions query_devices stream_context versions)
expect_declared(elementwise.hpp abs add add_product clamp_above clamp_below convert copy divide exp
  fill log magnitude maximum minimum multiply multiply_conjugate normalize power replace_above
  replace_below replace_outside sqrt square subtract)
expect_declared(error.hpp CudaError Error InvalidArgument LimitExceeded NoDevice NppError
  OutOfMemory TaskError Unsupported)
expect_declared(footprint.hpp Footprint independent reads writes)
expect_declared(job.hpp Crossing Job Rounding Scale)
expect_declared(lane.hpp Lane)
expect_declared(lease.hpp Lease)
expect_declared(limits.hpp limits::max_bins limits::max_device_shaped_items limits::max_elements
  limits::max_items limits::max_jobs limits::max_streams)
expect_declared(occupancy.hpp AllocationUnits BlockSize KernelAttributes LaunchShape
  active_blocks_per_device active_blocks_per_multiprocessor allocation_units best_block_size
  kernel_attributes registers_per_block)
expect_declared(options.hpp Allocator LogLevel Options)
expect_declared(plan.hpp Move Plan PlanSummary)
expect_declared(reductions.hpp count_in_range dot histogram max_abs max_abs_index max_error
  max_index max_power_index max_relative_error max_value mean mean_error mean_relative_error
  mean_stddev min_abs min_abs_index min_index min_max min_max_index min_value norm_diff_inf
  norm_diff_l1 norm_diff_l2 norm_diff_l2_squared norm_inf norm_l1 norm_l2 norm_l2_squared stddev
  sum zero_crossings)
expect_declared(runtime.hpp Counters Runtime)
expect_declared(shapes.hpp ShapeReport)
expect_declared(strategy.hpp Backend Strategy to_string)
expect_declared(stream.hpp DeviceId Place Stream)
expect_declared(submission.hpp Submission Warning)
expect_declared(task.hpp Task task)
expect_declared(views.hpp Count DeviceShapedView HostShapedView ImageView Point Rect SignalView
  View device_count image planes regions rows segments signal windows)
