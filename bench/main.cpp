#include <benchmark/benchmark.h>

#include <cmath>
#include <cstdlib>
#include <iostream>
#include <string>
#include <string_view>

#include <nppbatch/device.hpp>

#include "bench/cub_peaks.hpp"
#include "bench/suite.hpp"

namespace {

namespace bench = nppbatch::bench;

constexpr std::string_view usage =
    R"(Usage: nppbatch_bench [--time_scale=X] [Google Benchmark's options]

  --time_scale=X   sample each case for X times as long (default 1: about 40 ms)

Cases are named WORKLOAD/CONTENDER. Eight groups have a prefix for --benchmark_filter: sweep/,
catalogue/, families/, image/, views/, planning/, host/ and lanes/. The main table is all the rest:
  --benchmark_filter='-^(sweep|catalogue|families|image|views|planning|host|lanes)/'
For bench/report.py, add --benchmark_out=FILE.json. The exit status is 1 if a case failed.
)";

// Removes the option from the arguments. The result is not positive if its value is no number.
double take_time_scale(int& argc, char** argv) {
  constexpr std::string_view prefix = "--time_scale=";
  double scale = 1;
  int kept = 1;
  for (int i = 1; i < argc; ++i) {
    if (std::string_view(argv[i]).substr(0, prefix.size()) != prefix) {
      argv[kept++] = argv[i];
      continue;
    }
    char* end = nullptr;
    scale = std::strtod(argv[i] + prefix.size(), &end);
    if (*end != '\0' || !std::isfinite(scale)) scale = 0;
  }
  argc = kept;
  return scale;
}

std::string dotted(const nppbatch::Version& version) {
  return std::to_string(version.major) + "." + std::to_string(version.minor) + "." +
         std::to_string(version.patch);
}

void describe_machine(const bench::Suite& suite) {
  const nppbatch::Versions versions = nppbatch::versions();
  benchmark::AddCustomContext("gpu", suite.has_gpu() ? suite.devices().devices[0].name : "none");
  benchmark::AddCustomContext("nppbatch", dotted(versions.nppbatch));
  benchmark::AddCustomContext("cuda", dotted(versions.cuda_runtime));
  benchmark::AddCustomContext("npp", dotted(versions.npp));
  benchmark::AddCustomContext("cub", dotted(bench::cub_version()));
}

}  // namespace

int main(int argc, char** argv) {
  const double time_scale = take_time_scale(argc, argv);
  if (time_scale <= 0) {
    std::cerr << "nppbatch_bench: --time_scale takes a positive number\n";
    return 2;
  }
  benchmark::Initialize(&argc, argv, [] { std::cout << usage; });
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;

  bench::Suite suite(time_scale);
  describe_machine(suite);
  for (const auto add :
       {bench::add_peaks, bench::add_statistics, bench::add_views, bench::add_maps,
        bench::add_loops, bench::add_trades, bench::add_energy_large, bench::add_images,
        bench::add_boxes, bench::add_windows, bench::add_cpu, bench::add_planning, bench::add_sweep,
        bench::add_catalogue, bench::add_threads}) {
    add(suite);
  }
  const std::size_t cases = benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
  if (cases == 0) return 2;
  return suite.failures() == 0 ? 0 : 1;
}
