// Sixteen threads that each run a few calls a frame on a stream of their own.

#include <exception>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "bench/loop.hpp"

namespace nppbatch::bench {
namespace {

constexpr int threads = 16, frames = 50;
constexpr std::size_t length = 4096, scratch_bytes = 1 << 16;

class Threads final : public GpuWorkload {
 public:
  explicit Threads(Gpu& gpu) : GpuWorkload(gpu) {
    for (int thread = 0; thread < threads; ++thread) streams_.push_back(make_stream());
    wait();
    contender("npp_loop").enqueue();
    expect_the_outputs();
  }

  Forms forms(const std::string& name) override { return {contender(name)}; }

 private:
  template <class Player>
  void run(const Player& player, int thread) const {
    const float* x = x_ + thread * length;
    float* y = y_ + thread * length;
    player.template call<nppsSubC_32f_Ctx>(x, 1.0F, y, length);
    player.template call<nppsMul_32f_I_Ctx>(x, y, length);
    player.template call<nppsSqr_32f_I_Ctx>(y, length);
    player.template call<nppsAddC_32f_I_Ctx>(1.0F, y, length);
    player.template call<nppsMax_32f_Ctx>(y, length, peak_ + thread, scratch_buffer);
  }

  /// `one_runtime`, `runtime_each` or `npp_loop`.
  Contender contender(const std::string& name) const {
    std::vector<Runtime> runtimes;
    std::vector<NppLane> lanes;
    for (int thread = 0; thread < threads; ++thread) {
      if (name != "npp_loop")
        runtimes.push_back(name == "one_runtime" ? gpu().runtime : Runtime(Backend::gpu));
      lanes.push_back(
          {gpu().runtime.context(streams_[thread].get()), scratch_ + thread * scratch_bytes});
    }
    return {"", [this, runtimes, lanes, batches = std::vector<Batch>(threads)]() mutable {
              on_threads([&](int thread) {
                if (runtimes.empty()) return run(NppPlayer(lanes[thread]), thread);
                batches[thread].clear();
                run(BatchPlayer(batches[thread]), thread);
                runtimes[thread].submit(batches[thread], streams_[thread].get());
              });
            }};
  }

  template <class Frame>
  void on_threads(Frame frame) const {
    std::exception_ptr failure;
#pragma omp parallel for num_threads(threads) schedule(static, 1)
    for (int thread = 0; thread < threads; ++thread) {
      try {
        for (int i = 0; i < frames; ++i) {
          frame(thread);
          synchronize(streams_[thread].get());
        }
      } catch (...) {
#pragma omp critical
        failure = std::current_exception();
      }
    }
    if (failure) std::rethrow_exception(failure);
  }

  void record(Batch& /*batch*/) const override {
    throw std::logic_error("each thread has a batch");
  }
  NppCalls npp_calls() const override { throw std::logic_error("each thread has a loop"); }

  std::vector<OwnedStream> streams_;
  const float* const x_ = input<float>(threads * length);
  float* const y_ = output<float>("y", threads* length).actual;
  float* const peak_ = output<float>("peak", threads).actual;
  Npp8u* const scratch_ = allocate<Npp8u>(threads * scratch_bytes);
};

}  // namespace

void add_threads(Suite& suite) {
  suite.add(
      "host/threads", {"npp_loop", "runtime_each", "one_runtime"},
      [&suite] { return std::make_unique<Threads>(suite.gpu()); }, 10);
}

}  // namespace nppbatch::bench
