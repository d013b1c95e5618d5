#include "runtime/cuda/driver_api.hpp"

#include "tests/runtime/driver_function.hpp"
#include "tests/support/gpu.hpp"

namespace nppbatch::test {
namespace {

// From CUDA 12.5 on, a lookup with no version gives a form that takes three arguments.
TEST(DriverApi, HasTheStreamQueryOfCuda12) {
  NPPBATCH_NEED_GPU();
  EXPECT_EQ(detail::cuda::driver_api().stream_context,
            driver_function<CUresult(CUstream, CUcontext*)>("cuStreamGetCtx"));
}

}  // namespace
}  // namespace nppbatch::test
