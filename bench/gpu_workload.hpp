#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include <nppbatch/batch.hpp>
#include <nppbatch/detail/job/type_of.hpp>
#include <nppbatch/plan.hpp>

#include "bench/contender.hpp"
#include "bench/data.hpp"
#include "bench/floor.hpp"
#include "bench/gpu.hpp"
#include "bench/npp_graph.hpp"
#include "bench/suite.hpp"

namespace nppbatch::bench {

/// Between a fused normalised correlation and NPP's, each of which has its own rounding.
inline constexpr double correlation_error = 2e-6;

/// Every contender that needs only NPP calls and a batch, and `more`.
Names all_contenders(const Names& more = {});

/// `streams/N` and `graph/N`: those strategies with `Options::streams` at N.
Names lane_contenders();

/// A prepared plan as a contender.
Contender launcher(Plan plan, cudaStream_t stream);

/// A workload on the GPU. A subclass describes the work, as a batch and as NPP calls, and the
/// contenders follow from that.
class GpuWorkload : public Workload {
 public:
  explicit GpuWorkload(Gpu& gpu) : gpu_(gpu) {}

  Forms forms(const std::string& contender) override;
  void wait() override { synchronize(gpu_.stream); }
  void poison() override;
  void check() override;
  std::size_t bytes() const override { return traffic_.read + traffic_.written; }

 protected:
  /// An output, and where its right answers go.
  template <class T>
  struct Output {
    T* actual = nullptr;
    T* expected = nullptr;
  };

  virtual void record(Batch& batch) const = 0;
  virtual NppCalls npp_calls() const = 0;

  /// Makes the calls in order on one lane.
  virtual void npp_loop(const NppCalls& calls, const NppLane& lane) const;

  /// The contender that times `npp_loop`.
  Contender looper() const;

  /// The contender that records the batch anew and submits it.
  Contender submitter(const Runtime& runtime) const;

  /// Memory that lives as long as the workload.
  template <class T>
  T* allocate(std::size_t count) {
    return static_cast<T*>(memory_.emplace_back(allocate_device(count * sizeof(T))).get());
  }

  /// The workload's input, at random. The floor reads all of it.
  template <class T>
  T* input(std::size_t count, Pattern pattern = pattern_of(detail::type_of<T>)) {
    T* data = allocate<T>(count);
    traffic_.input = data;
    traffic_.read = count * sizeof(T);
    fill_random(data, traffic_.read, pattern, count, gpu_.stream);
    return data;
  }

  /// An output that is poisoned and checked for each contender, within the errors of an
  /// Expectation.
  template <class T>
  Output<T> output(std::string name, std::size_t count, double relative = 0, double absolute = 0) {
    const Output<T> made{allocate<T>(count), allocate<T>(count)};
    expectations_.push_back({std::move(name), detail::type_of<T>, count * sizeof(T), made.actual,
                             made.expected, relative, absolute});
    return made;
  }

  /// Takes what the outputs hold now for the right answers.
  void expect_the_outputs();

  /// Has the floor write as many bytes as the outputs so far hold.
  void count_outputs_as_traffic();

  template <class T>
  void upload(T* to, const std::vector<T>& values) const {
    copy_bytes(to, values.data(), values.size() * sizeof(T), gpu_.stream);
  }

  Gpu& gpu() const { return gpu_; }

 private:
  Contender planned(const std::string& contender) const;

  Gpu& gpu_;
  Traffic traffic_;
  std::vector<DeviceMemory> memory_;
  std::vector<Expectation> expectations_;
};

/// Makes the workload from the GPU and the arguments.
template <class Made, class... Arguments>
Factory factory(Suite& suite, Arguments... arguments) {
  return [&suite, arguments...] { return std::make_unique<Made>(suite.gpu(), arguments...); };
}

}  // namespace nppbatch::bench
