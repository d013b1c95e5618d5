// Unfused functions must give the loop's bits however they are scheduled.

#include <gtest/gtest.h>

#include <cstring>
#include <exception>
#include <iostream>
#include <optional>
#include <string>

#include <nppbatch/runtime.hpp>

#include "runtime/jobs/recording.hpp"
#include "runtime/npp/equivalent.hpp"
#include "tests/npp/sample_calls.hpp"
#include "tests/support/gpu.hpp"
#include "tests/support/random.hpp"

namespace nppbatch::test {
namespace {

using Bytes = std::vector<Npp8u>;

class Overlap : public testing::Test {
 protected:
  static constexpr Npp8u poison = 0x5b;

  void SetUp() override {
    NPPBATCH_NEED_GPU();
    runtime_.emplace(Backend::gpu);
    Random random(1);
    Bytes bytes(std::size_t{Tile::source_rows} * Tile::step);
    std::vector<Npp32f> floats(bytes.size() / sizeof(Npp32f));
    for (Npp8u& byte : bytes) byte = static_cast<Npp8u>(random.below(256));
    for (Npp32f& value : floats) value = static_cast<Npp32f>(random.between(0.01, 16));
    bytes_ = runtime_->upload(bytes);
    floats_ = runtime_->upload(floats);
    out_ = runtime_->allocate<Npp8u>(Tile::calls * Tile::out_bytes);
    scratch_ = runtime_->allocate<Npp8u>(std::size_t{64} << 20);
    context_ = runtime_->context(cudaStreamLegacy);
  }

  Tile tile(int i) {
    const int row = 16 + i, column = 64 + 16 * i;
    return {i,
            bytes_.data() + row * Tile::step + column,
            floats_.data() + row * Tile::step / 4 + column,
            out_.data() + static_cast<std::size_t>(i) * Tile::out_bytes,
            scratch_.data(),
            context_};
  }

  /// The outputs after `work`, which runs on the legacy stream.
  template <class Work>
  Bytes outputs_of(const Work& work) {
    EXPECT_EQ(cudaMemset(out_.data(), poison, out_.size()), cudaSuccess);
    work();
    return out_.download(cudaStreamLegacy);
  }

  Bytes run_loop(const SampleCall& function) {
    return outputs_of([&] {
      for (int i = 0; i < Tile::calls; ++i) {
        Tile arguments = tile(i);
        const NppStatus status = function.call(arguments);
        if (status < 0) throw std::runtime_error(detail::npp::status_name(status));
      }
    });
  }

  /// Each Tile dies before the batch runs, so its host arrays must have been copied.
  Batch record(const SampleCall& function) {
    Batch batch;
    for (int i = 0; i < Tile::calls; ++i) {
      Tile arguments = tile(i);
      function.record(batch, arguments);
    }
    for (const auto& unfused : batch.recording().opaques) EXPECT_TRUE(unfused.known);
    return batch;
  }

  static int differing_calls(const Bytes& a, const Bytes& b) {
    int calls = 0;
    for (std::size_t at = 0; at < a.size(); at += Tile::out_bytes) {
      calls += std::memcmp(&a[at], &b[at], Tile::out_bytes) != 0 ? 1 : 0;
    }
    return calls;
  }

  /// Returns whether the calls ran in order.
  bool expect_the_loops_bits(const SampleCall& function) {
    const Bytes loop = run_loop(function);
    EXPECT_EQ(differing_calls(loop, Bytes(loop.size(), poison)), Tile::calls) << "calls wrote";
    EXPECT_EQ(differing_calls(loop, run_loop(function)), 0) << "the loop differs from itself";
    const Batch batch = record(function);
    bool in_order = false;
    for (const Strategy strategy : {Strategy::streams, Strategy::graph, Strategy::automatic}) {
      const Plan plan = runtime_->plan(batch, strategy);
      const Bytes planned = outputs_of([&] { plan.launch(cudaStreamLegacy); });
      EXPECT_EQ(differing_calls(loop, planned), 0) << "planned, " << to_string(strategy);
      const Bytes once = outputs_of([&] { runtime_->submit(batch, cudaStreamLegacy, strategy); });
      EXPECT_EQ(differing_calls(loop, once), 0) << "submitted, " << to_string(strategy);
      in_order = in_order || plan.explain().find("not safe to overlap") != std::string::npos;
    }
    return in_order;
  }

  /// Goes on to the next function whatever happens.
  template <class Check>
  static void for_each(const std::vector<SampleCall>& functions, const Check& check) {
    for (const SampleCall& function : functions) {
      SCOPED_TRACE(function.name);
      try {
        check(function);
      } catch (const std::exception& error) {
        ADD_FAILURE() << error.what();
      }
    }
  }

 private:
  std::optional<Runtime> runtime_;
  Buffer<Npp8u> bytes_, out_, scratch_;
  Buffer<Npp32f> floats_;
  NppStreamContext context_{};
};

TEST_F(Overlap, EveryStrategyGivesTheLoopsBits) {
  ASSERT_GE(sample_calls().size(), 30U);
  for_each(sample_calls(), [&](const SampleCall& function) {
    const bool in_order = expect_the_loops_bits(function);
    std::cout << (in_order ? "in order   " : "overlapped ") << function.name << '\n';
    const std::string name = function.name;
    if (name.find("Bilateral") != std::string::npos || name.find("Median") != std::string::npos) {
      EXPECT_TRUE(in_order);
    } else if (name.find("FilterGaussBorder") != std::string::npos) {
      EXPECT_FALSE(in_order);
    }
  });
}

}  // namespace
}  // namespace nppbatch::test
