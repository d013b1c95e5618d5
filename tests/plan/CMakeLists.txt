# Neither needs a GPU: the planner is pure, and the GPU backend runs on simulated devices.
nppbatch_add_test(planner_test INTERNAL NO_GPU ONE_THREAD
  SOURCES planner.cpp
          groups_test.cpp dispatch_test.cpp explain_test.cpp launches_test.cpp order_test.cpp
          mappings_test.cpp own_shapes_test.cpp regions_test.cpp relocate_test.cpp rename_test.cpp
          scheduler_test.cpp array_test.cpp)

nppbatch_add_test_library(nppbatch_simulator OBJECT
  simulated_driver.cpp simulated_graphs.cpp simulated_work.cpp timeline.cpp ../support/host_heap.cpp)
target_link_libraries(nppbatch_simulator PUBLIC nppbatch_internal)

nppbatch_add_test(simulated_devices_test INTERNAL NO_GPU
  SOURCES rig.cpp planner.cpp touches.cpp random_loop.cpp ../runtime/workload.cpp
          c_failures_test.cpp loop_failures_test.cpp
          capture_test.cpp failures_test.cpp forked_child_test.cpp graph_cache_test.cpp
          gather_test.cpp known_footprints_test.cpp random_loops_test.cpp
          npp_calls_test.cpp own_graphs_test.cpp reuse_test.cpp routing_test.cpp
          simulated_driver_test.cpp submit_threads_test.cpp transfers_test.cpp workspaces_test.cpp
  LIBRARIES nppbatch_simulator GTest::gmock)
