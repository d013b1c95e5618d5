// Streams, places, contexts, tasks and capture.

#include <cstdint>
#include <exception>
#include <functional>
#include <stdexcept>
#include <string>

#include "../check.hpp"

namespace {

npb::Batch increment(npb::Buffer<float>& x) {
  npb::Batch batch;
  batch.add(npb::add(npb::signal(x), 1, npb::signal(x)));
  return batch;
}

/// Gives `where` to all that takes a Place.
template <class Where>
void expect_place(npb::Runtime& runtime, const Where& where) {
  auto x = runtime.allocate<float>(1, where);
  x.upload({1}, where);
  const npb::Batch batch = increment(x);
  runtime.run(batch, where);
  runtime.run(batch, where, npb::Strategy::fused);
  runtime.run(batch, npb::Strategy::sequential, where);
  CHECK(x.download(where) == std::vector<float>{4});
  CHECK(runtime.upload(std::vector<int>{7}, where).download(where) == std::vector<int>{7});
}

/// Gives `stream` to all that takes a Stream or a Place.
template <class Where>
void expect_stream(npb::Runtime& runtime, const Where& stream) {
  expect_place(runtime, stream);
  auto x = runtime.upload<float>({1}, stream);
  const npb::Batch batch = increment(x);
  runtime.submit(batch, stream);
  runtime.submit(batch, stream, npb::Strategy::streams);
  runtime.plan(batch).launch(stream);
  CHECK(x.download(stream) == std::vector<float>{4});
}

void places(npb::Runtime& runtime) {
  expect_stream(runtime, nullptr);
  expect_stream(runtime, cudaStreamLegacy);
  expect_stream(runtime, cudaStreamPerThread);
  expect_stream(runtime, npb::Stream(cudaStreamPerThread));
  expect_place(runtime, npb::DeviceId{0});
  expect_place(runtime, npb::Place());

  auto x = runtime.upload<float>({1});
  runtime.submit(increment(x), 0).wait();  // NOLINT(modernize-use-nullptr)
  CHECK(holds(x, {2}));

  CHECK(npb::Stream(nullptr).handle() == cudaStreamLegacy);
  CHECK(npb::Stream(nullptr, cudaStreamPerThread).handle() == cudaStreamPerThread);
  CHECK(npb::Place(nullptr, cudaStreamLegacy).stream().value().handle() == cudaStreamLegacy);
  CHECK(npb::DeviceId().id == 0);
  const npb::Place anywhere, device = npb::DeviceId{3}, stream = cudaStreamPerThread;
  CHECK(!anywhere.device() && !anywhere.stream() && device.device() == 3 && !device.stream());
  CHECK(!stream.device() && stream.stream().value().handle() == cudaStreamPerThread);
  CHECK(throws<npb::InvalidArgument>([] { return npb::Stream(NppStreamContext{}); }));
}

void contexts(npb::Runtime& runtime) {
  if (!on_gpu(runtime)) {
    CHECK(throws<npb::Unsupported>([&] { runtime.lease(); }));
    CHECK(throws<npb::Unsupported>([&] { runtime.context(nullptr); }));
    return;
  }
  cudaStream_t stream = nullptr;
  CHECK(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking) == cudaSuccess);
  const NppStreamContext context = runtime.context(stream), queried = npb::stream_context(stream);
  CHECK(context.hStream == stream && queried.hStream == stream);
  CHECK(context.nMultiProcessorCount == queried.nMultiProcessorCount);
  CHECK(npb::Stream(context).handle() == stream);
  expect_stream(runtime, stream);
  expect_stream(runtime, context);

  const npb::Lease first = runtime.lease(), second = runtime.lease(npb::DeviceId{0});
  CHECK(first.stream() != second.stream() && runtime.lease(stream).device() == 0);
  const std::vector<npb::Lease> copies{first};
  const npb::Lane& lane = copies.front();
  CHECK(lane.context().hStream == first.stream());
  Npp8u* const scratch = lane.scratch(100);
  CHECK(scratch != nullptr && reinterpret_cast<std::uintptr_t>(scratch) % 256 == 0);
  auto x = runtime.upload<float>({1});
  CHECK(nppsAddC_32f_I_Ctx(2, x.data(), 1, lane.context()) == NPP_SUCCESS);
  CHECK(x.download(lane.stream()) == std::vector<float>{3});
  runtime.synchronize();
  CHECK(cudaStreamDestroy(stream) == cudaSuccess);
}

/// Doubles the element at `from` into `to`, by way of the lane's scratch.
npb::Task doubling(const npb::Footprint& footprint, const float* from, float* to) {
  npb::Task task = npb::task(footprint, [=](const npb::Lane& lane) {
    auto* const between = reinterpret_cast<float*>(lane.scratch(sizeof(float)));
    CHECK(lane.device() == 0);
    CHECK(nppsMulC_32f_Ctx(from, 2, between, 1, lane.context()) == NPP_SUCCESS);
    CHECK(cudaMemcpyAsync(to, between, sizeof(float), cudaMemcpyDefault, lane.stream()) ==
          cudaSuccess);
  });
  task.on_cpu([=] { *to = 2 * *from; });
  return task;
}

void tasks(npb::Runtime& runtime) {
  for (const npb::Strategy strategy : strategies) {
    auto chain = runtime.upload<float>({1, 0, 0, 0, 0, 0, 0}), apart = runtime.upload<float>({5});
    float* const x = chain.data();
    const auto at = [&](int i) { return npb::signal(x + i, 1); };
    npb::Footprint by_members;
    by_members.reads(at(4)).writes(x + 5, 1).independent();

    npb::Batch batch;
    batch.add(doubling(npb::reads(at(0)).writes(at(1)), x, x + 1).named("doubler"));
    batch.add(doubling(npb::reads(x + 1, 1).writes(x + 2, 1), x + 1, x + 2).capturable());
    batch.add(doubling(npb::writes(at(3)).reads(x + 2, 1), x + 2, x + 3).on_device(0));
    batch.add(doubling(npb::writes(x + 4, 1).reads(npb::image(x + 3, 4, 1, 1)), x + 3, x + 4)
                  .on_device(npb::DeviceId{0}));
    const npb::Task named = doubling(by_members, x + 4, x + 5);
    batch.add(named);
    batch.add(doubling(npb::Footprint(), x + 5, x + 6));
    batch.add(doubling(npb::independent(), apart.data(), apart.data()));
    batch.add(npb::add(at(6), 1, at(6)));
    runtime.run(batch, strategy);
    CHECK(holds(chain, {1, 2, 4, 8, 16, 32, 65}) && holds(apart, {10}));
    CHECK(runtime.plan(batch, strategy).explain().find("doubler") != std::string::npos);
  }
}

void a_task_that_throws(npb::Runtime& runtime) {
  const std::function<void()> fail = [] { throw std::domain_error("lost"); };
  npb::Batch batch;
  batch.add(npb::task(npb::independent(), [&](const npb::Lane& /*lane*/) { fail(); }).on_cpu(fail));
  bool nested = false;
  try {
    runtime.run(batch);
  } catch (const npb::TaskError& error) {
    nested = error.job() == 0U && throws<std::domain_error>([&] { std::rethrow_if_nested(error); });
  }
  CHECK(nested);
}

void capture(npb::Runtime& runtime) {
  if (!on_gpu(runtime)) return;
  auto x = runtime.upload<float>({1});
  const npb::Batch batch = increment(x);
  const npb::Plan plan = runtime.plan(batch);
  cudaStream_t stream = nullptr;
  cudaGraph_t graph = nullptr;
  cudaGraphExec_t executable = nullptr;
  CHECK(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking) == cudaSuccess);
  CHECK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal) == cudaSuccess);
  plan.launch(stream);
  CHECK(runtime.submit(batch, stream).ready());
  CHECK(cudaStreamEndCapture(stream, &graph) == cudaSuccess);
  CHECK(cudaGraphInstantiateWithFlags(&executable, graph, 0) == cudaSuccess);
  for (int i = 0; i < 2; ++i) CHECK(cudaGraphLaunch(executable, stream) == cudaSuccess);
  CHECK(x.download(stream) == std::vector<float>{5});
  CHECK(cudaGraphExecDestroy(executable) == cudaSuccess && cudaGraphDestroy(graph) == cudaSuccess);
  CHECK(cudaStreamDestroy(stream) == cudaSuccess);
}

}  // namespace

int main() { return run_parts({places, contexts, tasks, a_task_that_throws, capture}); }
