# Random calls of every function that the image kernels compute.
nppbatch_add_test_library(nppbatch_image_calls STATIC call_set.cpp call_trial.cpp)
target_link_libraries(nppbatch_image_calls PUBLIC nppbatch_internal)

add_executable(nppbatch_record_images record_images.cpp)
nppbatch_configure_target(nppbatch_record_images)
target_link_libraries(nppbatch_record_images PRIVATE nppbatch_image_calls)

nppbatch_add_test(image_calls_test INTERNAL SOURCES calls_test.cpp
                  LIBRARIES nppbatch_image_calls LABELS sanitize)
target_compile_definitions(image_calls_test PRIVATE
  NPPBATCH_IMAGE_DIGESTS="${CMAKE_CURRENT_SOURCE_DIR}/npp_digests.txt")

nppbatch_add_test_library(nppbatch_image_references STATIC
  match_reference.cpp picture.cpp reference.cpp)
target_link_libraries(nppbatch_image_references PUBLIC nppbatch GTest::gtest)

nppbatch_add_test(image_operations_test
  SOURCES cases_test.cpp large_test.cpp loops_test.cpp reference_test.cpp refusals_test.cpp
  LIBRARIES nppbatch_image_references GTest::gmock LABELS sanitize)

nppbatch_add_test(window_operations_test
  SOURCES filter_test.cpp match_test.cpp window_cases_test.cpp
  LIBRARIES nppbatch_image_references GTest::gmock LABELS sanitize)
