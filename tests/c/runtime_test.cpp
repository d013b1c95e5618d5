#include <cuda_runtime_api.h>

#include <atomic>
#include <cstring>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

#include <nppbatch/version.hpp>

#include "tests/c/fixture.hpp"

namespace nppbatch::test {
namespace {

constexpr nppbatch_strategy automatic = NPPBATCH_STRATEGY_AUTOMATIC;

nppbatch_options options_for(nppbatch_backend backend) {
  nppbatch_options options;
  EXPECT_TRUE(ok(nppbatch_options_init(&options)));
  options.backend = backend;
  return options;
}

nppbatch_status add_set(CBatch& batch, int value, void* out) {
  return batch.call("nppsSet_8u_Ctx", {nppbatch_arg_integer(value), nppbatch_arg_pointer(out),
                                       nppbatch_arg_integer(64)});
}

using CRuntime = TwinTest;
NPPBATCH_ON_BOTH_BACKENDS(CRuntime);

TEST_P(CRuntime, SubmitsUnderEveryStrategy) {
  nppbatch_backend backend = 0;
  EXPECT_TRUE(ok(nppbatch_runtime_backend(runtime, &backend)));
  EXPECT_EQ(backend, on_gpu() ? NPPBATCH_BACKEND_GPU : NPPBATCH_BACKEND_CPU);
  reset();
  for (nppbatch_strategy strategy = 0; strategy <= NPPBATCH_STRATEGY_FUSED; ++strategy) {
    ASSERT_TRUE(ok(add_set(batch, 200 + strategy, block(0))));
    ASSERT_TRUE(ok(nppbatch_runtime_submit(runtime, batch, cudaStreamPerThread, strategy)));
    ASSERT_TRUE(ok(nppbatch_runtime_synchronize(runtime)));
    EXPECT_EQ(contents()[63], 200 + strategy);
  }
  EXPECT_TRUE(fails(nppbatch_runtime_submit(runtime, batch, nullptr, 5), "`strategy` is 5"));
}

TEST_P(CRuntime, APlanIsLaunchedReboundAndExplained) {
  reset();
  nppbatch_plan* plan = nullptr;
  ASSERT_TRUE(ok(add_set(batch, 222, block(0))));
  ASSERT_TRUE(ok(nppbatch_plan_create(runtime, batch, automatic, &plan)));
  ASSERT_TRUE(ok(nppbatch_batch_clear(batch)));
  const nppbatch_move part{block(0), block(1), 10}, whole{block(0), block(1), 64};
  EXPECT_EQ(nppbatch_plan_rebind(plan, &part, 1), NPPBATCH_INVALID_ARGUMENT);
  EXPECT_TRUE(fails(nppbatch_plan_rebind(plan, nullptr, 1), "`moves`"));
  EXPECT_TRUE(ok(nppbatch_plan_rebind(plan, &whole, 1)));
  EXPECT_TRUE(ok(nppbatch_plan_launch(plan, nullptr)));
  EXPECT_TRUE(ok(nppbatch_runtime_synchronize(runtime)));
  EXPECT_NE(contents()[0], 222);
  EXPECT_EQ(contents()[block_bytes], 222);

  std::size_t length = 0;
  char few[6] = "-----";
  EXPECT_TRUE(ok(nppbatch_plan_explain(plan, nullptr, 0, &length)));
  std::vector<char> text(length + 1);
  EXPECT_TRUE(ok(nppbatch_plan_explain(plan, text.data(), text.size(), nullptr)));
  EXPECT_EQ(std::strlen(text.data()), length);
  EXPECT_TRUE(ok(nppbatch_plan_explain(plan, few, 4, nullptr)));
  EXPECT_EQ(few, std::string(text.data(), 3));
  EXPECT_EQ(few[4], '-');
  EXPECT_TRUE(fails(nppbatch_plan_explain(plan, nullptr, 4, nullptr), "`text`"));

  nppbatch_runtime_destroy(runtime);
  runtime = nullptr;
  EXPECT_TRUE(ok(nppbatch_plan_explain(plan, nullptr, 0, nullptr)));
  nppbatch_plan_destroy(plan);
}

TEST_P(CRuntime, FreesOnlyWhatItAllocated) {
  void* memory = &memory;
  EXPECT_TRUE(ok(nppbatch_runtime_allocate(runtime, 0, -1, &memory)));
  EXPECT_EQ(memory, nullptr);
  EXPECT_TRUE(ok(nppbatch_runtime_free(runtime, nullptr)));
  EXPECT_TRUE(fails(nppbatch_runtime_allocate(runtime, SIZE_MAX, -1, &memory), "overflows"));
  ASSERT_TRUE(ok(nppbatch_runtime_allocate(runtime, 100, -1, &memory)));
  EXPECT_TRUE(
      fails(nppbatch_runtime_free(runtime, static_cast<char*>(memory) + 1), "no allocation"));
  EXPECT_TRUE(ok(nppbatch_runtime_free(runtime, memory)));
  EXPECT_TRUE(fails(nppbatch_runtime_free(runtime, memory), "no allocation"));
}

TEST_P(CRuntime, ThreadsShareItAndKeepTheirOwnMessages) {
  constexpr int count = 6;
  reset();
  ASSERT_FALSE(ok(batch.call("of the main thread", {})));
  std::atomic<int> failed{0};
  std::vector<std::thread> threads;
  for (int t = 0; t < count; ++t) {
    threads.emplace_back([&, t] {
      EXPECT_STREQ(nppbatch_last_message(), "");
      CBatch own;
      const std::string name = "of thread " + std::to_string(t);
      EXPECT_FALSE(ok(own.call(name.c_str(), {})));
      const char* const message = nppbatch_last_message();
      for (++failed; failed < count;) std::this_thread::yield();

      // No other test names this function, so the threads are the first to bind it.
      EXPECT_TRUE(ok(own.call("nppsZero_16s_Ctx",
                              {nppbatch_arg_pointer(block(t)), nppbatch_arg_integer(64)})));
      EXPECT_TRUE(ok(add_set(own, 200 + t, block(t))));
      for (int i = 0; i < 10; ++i) {
        void* memory = nullptr;
        EXPECT_TRUE(ok(nppbatch_runtime_allocate(runtime, 100, -1, &memory)));
        EXPECT_TRUE(ok(nppbatch_runtime_run(runtime, own, cudaStreamPerThread, automatic)));
        EXPECT_TRUE(ok(nppbatch_runtime_free(runtime, memory)));
      }
      EXPECT_TRUE(has_text(message, name));
    });
  }
  for (std::thread& thread : threads) thread.join();
  EXPECT_TRUE(has_text(nppbatch_last_message(), "of the main thread"));
  const auto bytes = contents();
  for (int t = 0; t < count; ++t) EXPECT_EQ(bytes[t * block_bytes], 200 + t);
}

TEST_P(CRuntime, EveryFunctionRefusesANullPointer) {
  void* memory = nullptr;
  nppbatch_plan* plan = nullptr;
  nppbatch_backend backend = 0;
  const auto null = [](nppbatch_status status) { return fails(status, "null pointer"); };
  EXPECT_TRUE(null(nppbatch_device_count(nullptr)));
  EXPECT_TRUE(null(nppbatch_device_describe(0, nullptr)));
  EXPECT_TRUE(null(nppbatch_stream_context(nullptr, nullptr, sizeof(NppStreamContext))));
  EXPECT_TRUE(null(nppbatch_batch_create(nullptr)));
  EXPECT_TRUE(null(nppbatch_batch_clear(nullptr)));
  EXPECT_TRUE(null(nppbatch_batch_call(nullptr, "", nullptr, 0)));
  EXPECT_TRUE(null(nppbatch_batch_add(nullptr, "", nullptr, 0)));
  EXPECT_TRUE(null(nppbatch_batch_declare(nullptr, NPPBATCH_CLAUSE_INDEPENDENT, nullptr)));
  EXPECT_TRUE(null(nppbatch_options_init(nullptr)));
  EXPECT_TRUE(null(nppbatch_runtime_create(nullptr, nullptr)));
  EXPECT_TRUE(null(nppbatch_runtime_backend(nullptr, &backend)));
  EXPECT_TRUE(null(nppbatch_runtime_backend(runtime, nullptr)));
  EXPECT_TRUE(null(nppbatch_runtime_allocate(nullptr, 1, -1, &memory)));
  EXPECT_TRUE(null(nppbatch_runtime_allocate(runtime, 1, -1, nullptr)));
  EXPECT_TRUE(null(nppbatch_runtime_free(nullptr, nullptr)));
  for (const auto function : {nppbatch_runtime_submit, nppbatch_runtime_run}) {
    EXPECT_TRUE(null(function(nullptr, batch, nullptr, automatic)));
    EXPECT_TRUE(null(function(runtime, nullptr, nullptr, automatic)));
  }
  EXPECT_TRUE(null(nppbatch_runtime_synchronize(nullptr)));
  EXPECT_TRUE(null(nppbatch_plan_create(nullptr, batch, automatic, &plan)));
  EXPECT_TRUE(null(nppbatch_plan_create(runtime, nullptr, automatic, &plan)));
  EXPECT_TRUE(null(nppbatch_plan_create(runtime, batch, automatic, nullptr)));
  EXPECT_TRUE(null(nppbatch_plan_launch(nullptr, nullptr)));
  EXPECT_TRUE(null(nppbatch_plan_rebind(nullptr, nullptr, 0)));
  EXPECT_TRUE(null(nppbatch_plan_explain(nullptr, nullptr, 0, nullptr)));
  nppbatch_last_details(nullptr, nullptr);
  nppbatch_batch_destroy(nullptr);
  nppbatch_plan_destroy(nullptr);
  nppbatch_runtime_destroy(nullptr);
}

TEST(COptions, BadOnesMakeNoRuntime) {
  const auto with = [](auto change) {
    nppbatch_options options = options_for(NPPBATCH_BACKEND_CPU);
    change(options);
    auto* runtime = reinterpret_cast<nppbatch_runtime*>(&options);
    const nppbatch_status status = nppbatch_runtime_create(&options, &runtime);
    EXPECT_EQ(runtime, nullptr);
    return status;
  };
  EXPECT_TRUE(fails(with([](auto& o) { o.backend = 3; }), "`backend` is 3"));
  EXPECT_TRUE(fails(with([](auto& o) { o.log_level = -1; }), "`log_level` is -1"));
  EXPECT_TRUE(fails(with([](auto& o) { o.reserved[32] = 1; }), "nppbatch_options_init"));
  EXPECT_TRUE(fails(with([](auto& o) { o.streams = 0; }), "streams"));
  EXPECT_TRUE(fails(with([](auto& o) { o.streams = 1000; }), "streams", NPPBATCH_LIMIT_EXCEEDED));
  EXPECT_TRUE(fails(with([](auto& o) { o.deallocate = [](void*, void*, size_t, int32_t) {}; }),
                    "set both"));
}

TEST(COptions, TheLogGetsItsLevelsAndMayThrow) {
  std::vector<std::string> lines;
  nppbatch_options options = options_for(NPPBATCH_BACKEND_CPU);
  options.log_level = NPPBATCH_LOG_TRACE;
  options.log_data = &lines;
  options.log = [](void* data, nppbatch_log_level level, const char* message) {
    if (level == NPPBATCH_LOG_TRACE) static_cast<decltype(lines)*>(data)->emplace_back(message);
    throw std::runtime_error("from the log");
  };
  nppbatch_runtime* runtime = nullptr;
  ASSERT_TRUE(ok(nppbatch_runtime_create(&options, &runtime)));
  CBatch batch;
  std::uint8_t out[64];
  EXPECT_TRUE(ok(add_set(batch, 1, out)));
  EXPECT_TRUE(ok(nppbatch_runtime_run(runtime, batch, nullptr, automatic)));
  nppbatch_runtime_destroy(runtime);
  EXPECT_FALSE(lines.empty());
}

TEST(COptions, TheAllocatorsFailuresBecomeStatuses) {
  NPPBATCH_NEED_GPU();
  enum Manner { works, returns_null, throws_error, throws_number };
  struct Pool {
    Manner manner = works;
    int live = 0;
  } pool;
  nppbatch_options options = options_for(NPPBATCH_BACKEND_GPU);
  options.allocator_data = &pool;
  options.allocate = [](void* data, std::size_t bytes, std::int32_t /*device*/) {
    Pool& own = *static_cast<Pool*>(data);
    if (own.manner == throws_error) throw std::logic_error("from the pool");
    if (own.manner == throws_number) throw 7;
    void* memory = nullptr;
    if (own.manner == works && cudaMalloc(&memory, bytes) == cudaSuccess) ++own.live;
    return memory;
  };
  options.deallocate = [](void* data, void* memory, std::size_t /*bytes*/, std::int32_t /*id*/) {
    cudaFree(memory);
    --static_cast<Pool*>(data)->live;
  };
  nppbatch_runtime* runtime = nullptr;
  ASSERT_TRUE(ok(nppbatch_runtime_create(&options, &runtime)));
  const auto allocate = [&](Manner manner) {
    pool.manner = manner;
    void* memory = nullptr;
    return nppbatch_runtime_allocate(runtime, 1000, 0, &memory);
  };
  EXPECT_EQ(allocate(returns_null), NPPBATCH_OUT_OF_MEMORY);
  EXPECT_TRUE(fails(allocate(throws_error), "from the pool", NPPBATCH_OTHER_ERROR));
  EXPECT_TRUE(fails(allocate(throws_number), "unknown type", NPPBATCH_OTHER_ERROR));
  EXPECT_TRUE(ok(allocate(works)));
  EXPECT_GT(pool.live, 0);
  nppbatch_runtime_destroy(runtime);
  EXPECT_EQ(pool.live, 0);
}

TEST(CDevices, AreThoseOfTheCppInterface) {
  EXPECT_EQ(nppbatch_version() / 100, 100 * NPPBATCH_VERSION_MAJOR + NPPBATCH_VERSION_MINOR);
  const DeviceQuery query = query_devices();
  std::int32_t count = -1;
  nppbatch_device_info info;
  NppStreamContext context{};
  const nppbatch_status status = nppbatch_device_count(&count);
  EXPECT_EQ(static_cast<std::size_t>(count), query.devices.size());
  EXPECT_NE(nppbatch_device_describe(count, &info), NPPBATCH_OK);
  EXPECT_TRUE(fails(nppbatch_stream_context(nullptr, &context, sizeof context - 4), "`bytes`"));
  if (query.status == DeviceStatus::no_capable_device) {
    EXPECT_EQ(status, NPPBATCH_NO_DEVICE);
    EXPECT_EQ(nppbatch_stream_context(nullptr, &context, sizeof context), NPPBATCH_NO_DEVICE);
    std::int32_t code = 0;
    nppbatch_last_details(nullptr, &code);
    EXPECT_NE(code, cudaSuccess);
  }

  NPPBATCH_NEED_GPU();
  const DeviceInfo& first = query.devices[0];
  EXPECT_EQ(status, NPPBATCH_OK);
  ASSERT_TRUE(ok(nppbatch_device_describe(0, &info)));
  EXPECT_EQ(info.name, first.name);
  EXPECT_EQ(info.compute_capability_major, first.compute_capability.major);
  EXPECT_EQ(info.max_grid_size[2], first.max_grid_size[2]);
  EXPECT_EQ(info.global_memory, first.global_memory);
  ASSERT_TRUE(ok(nppbatch_stream_context(cudaStreamPerThread, &context, sizeof context)));
  EXPECT_EQ(context.hStream, cudaStreamPerThread);
  EXPECT_EQ(context.nMultiProcessorCount, info.multiprocessors);
}

}  // namespace
}  // namespace nppbatch::test
