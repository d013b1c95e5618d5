// Stream 0 keeps the meaning that the caller's compile flags give it.

#define CUDA_API_PER_THREAD_DEFAULT_STREAM

#include "../check.hpp"

namespace {

void stream_zero(npb::Runtime& runtime) {
  CHECK(npb::Stream(nullptr).handle() == cudaStreamPerThread);
  CHECK(npb::Place(nullptr).stream().value().handle() == cudaStreamPerThread);
  auto x = runtime.upload<float>({3}, nullptr);
  npb::Batch batch;
  batch.add(npb::square(npb::signal(x), npb::signal(x)));
  runtime.submit(batch, nullptr);
  CHECK(x.download(nullptr) == std::vector<float>{9});
}

}  // namespace

int main() { return run_parts({stream_zero}); }
