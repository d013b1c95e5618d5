#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include <nppbatch/device.hpp>
#include <nppbatch/runtime.hpp>

#include "bench/contender.hpp"
#include "bench/gpu.hpp"

namespace benchmark {
class State;
}

namespace nppbatch::bench {

/// The runtime and the stream that every GPU case uses.
struct Gpu {
  Runtime runtime{Backend::gpu};
  OwnedStream owner = make_stream();
  cudaStream_t stream = owner.get();
  NppStreamContext context = stream_context(stream);
};

using Names = std::vector<std::string>;
using Factory = std::function<std::unique_ptr<Workload>()>;

/// Registers cases with Google Benchmark and runs them. One workload is alive at a time, built when
/// its first selected case runs.
class Suite {
 public:
  /// `time_scale` multiplies the time for which each case is sampled.
  explicit Suite(double time_scale) : time_scale_(time_scale) {}

  /// Registers `workload/contender` for each contender. `share` scales their sampling time.
  void add(const std::string& workload, const Names& contenders, const Factory& make,
           double share = 1);

  /// The same for cases that need no GPU.
  void add_host(const std::string& workload, const Names& contenders, const Factory& make);

  /// Registers `workload_cold`, which rotates among more copies of the workload than L2 holds.
  void add_cold(const std::string& workload, const Names& contenders, const Factory& make);

  const DeviceQuery& devices() const { return devices_; }
  bool has_gpu() const { return devices_.status == DeviceStatus::ok; }
  Gpu& gpu();
  int failures() const { return failures_; }

 private:
  struct Case {
    std::string workload, contender;
    Factory make;
    double share;
    bool needs_gpu;
  };

  void enrol(const Case& entry);
  void run(const Case& entry, benchmark::State& state);
  void measure(const Case& entry, benchmark::State& state);
  void recover();

  double time_scale_;
  DeviceQuery devices_ = query_devices();
  std::unique_ptr<Gpu> gpu_;
  std::unique_ptr<Workload> workload_;
  std::string workload_name_;
  int failures_ = 0;
};

void add_peaks(Suite& suite);
void add_statistics(Suite& suite);
void add_views(Suite& suite);
void add_maps(Suite& suite);
void add_windows(Suite& suite);
void add_loops(Suite& suite);
void add_trades(Suite& suite);
void add_energy_large(Suite& suite);
void add_images(Suite& suite);
void add_boxes(Suite& suite);
void add_threads(Suite& suite);
void add_cpu(Suite& suite);
void add_planning(Suite& suite);
void add_sweep(Suite& suite);
void add_catalogue(Suite& suite);

}  // namespace nppbatch::bench
