#include "cli/problem.hpp"

#include <climits>
#include <cmath>
#include <tuple>

#include "cli/input_error.hpp"
#include "cli/jobs.hpp"
#include "runtime/jobs/wording.hpp"

namespace nppbatch::cli {
namespace {

void check_options(const Operation& operation, const Arguments& arguments) {
  const std::string name(operation.name);
  const auto allow = [&](bool given, const char* option, bool applies) {
    if (given && !applies) throw InputError(name + " does not take " + option);
  };
  const Signature signature = operation.signature;
  const bool ranged = signature == Signature::in_range || signature == Signature::bins;
  allow(arguments.ddof.has_value(), "--ddof",
        signature == Signature::deviation || signature == Signature::moments);
  allow(arguments.range.has_value(), "--range", ranged);
  allow(arguments.bins.has_value(), "--bins", signature == Signature::bins);
  allow(arguments.crossing.has_value(), "--crossing", signature == Signature::crossings);
  allow(arguments.q.has_value(), "--q", operation.has(detail::takes_fraction));
  allow(arguments.finite, "--finite",
        !operation.has(detail::never_gathers) || operation.has(detail::skips_non_finite));
  if (arguments.labels && !operation.has(detail::takes_labels)) {
    throw InputError(name +
                     " does not take --labels; these do: " + operation_names(detail::takes_labels));
  }
  if (!arguments.labels && operation.has(detail::takes_only_labels)) {
    throw InputError(name + " needs --image and --labels FILE.npy");
  }
  if (!arguments.q && operation.has(detail::takes_fraction)) {
    throw InputError(name + " needs --q Q, from 0 to 1");
  }
  if (!ranged) return;

  if (!arguments.range) throw InputError(name + " needs --range LO HI");
  const auto [lower, upper] = *arguments.range;
  if (std::isnan(lower) || std::isnan(upper)) throw InputError("--range cannot be NaN");
  if (lower > upper) throw InputError("--range is reversed: LO is above HI");
}

void check_histogram_range(const Problem& problem) {
  const DtypeInfo& input = info_of(problem.samples.array.dtype);
  const auto is_edge = [&](double x) {
    return input.is_integer() ? x == std::floor(x) && x >= INT_MIN && x <= INT_MAX
                              : std::isfinite(x);
  };
  if (is_edge(problem.lower) && is_edge(problem.upper) && problem.lower != problem.upper) return;
  const std::string type(input.name);
  throw InputError("the --range of a histogram of " + type + " is two different " +
                   (input.is_integer() ? "32-bit integers" : "finite " + type + " values"));
}

void check_samples(const Operation& operation, const Samples& samples) {
  const std::string name(operation.name);
  if (!takes(operation.op, samples.array.dtype)) {
    std::string taken;
    for (const DtypeInfo& info : dtypes) {
      if (takes(operation.op, info.dtype)) detail::jobs::add_to_list(taken, info.name);
    }
    throw InputError("unsupported dtype " + std::string(info_of(samples.array.dtype).name) + ": " +
                     name + " takes " + taken);
  }
  if (operation.has(detail::takes_only_signals) && samples.image) {
    throw InputError(name + " takes signals, not images");
  }
}

/// The output types are NPP's where that loses little, so that the per-call strategies run NPP.
std::vector<Output> outputs_of(const Problem& problem) {
  const Samples& samples = problem.samples;
  const DtypeInfo& input = info_of(samples.array.dtype);
  const bool single = input.dtype == Dtype::float32 || input.dtype == Dtype::complex64;
  const Dtype part = single ? Dtype::float32 : Dtype::float64;
  const Dtype element = input.is_complex() ? part : input.dtype;
  const Dtype number = samples.image ? Dtype::float64 : part;
  const Dtype count = samples.width * samples.height > INT_MAX ? Dtype::int64 : Dtype::int32;
  const auto place = [&](const std::string& of) {
    return samples.image ? Output{Dtype::int32, {of + "_x", of + "_y"}}
                         : Output{count, {of + "_index"}};
  };

  switch (problem.operation.signature) {
    case Signature::extreme:
      return {{element, {"value"}}};
    case Signature::extremes:
      return {{element, {"min"}}, {element, {"max"}}};
    case Signature::located:
      if (!samples.image) return {{element, {"value"}}, {count, {"index"}}};
      return {{element, {"value"}}, {Dtype::int32, {"x"}}, {Dtype::int32, {"y"}}};
    case Signature::both_located:
      return {{element, {"min"}}, place("min"), {element, {"max"}}, place("max")};
    case Signature::linear:
      if (input.is_complex()) return {{number, {"real", "imag"}}};
      // NPP's double holds the sum of any image of narrow integers exactly.
      if (problem.operation.op == Op::sum && input.is_integer() &&
          (!samples.image || input.size > 2)) {
        return {{Dtype::int64, {"value"}}};
      }
      return {{number, {"value"}}};
    case Signature::deviation:
    case Signature::norm:
      return {{number, {"value"}}};
    case Signature::moments:
      return {{number, {"mean"}}, {number, {"stddev"}}};
    case Signature::count:
    case Signature::in_range:
      return {{count, {"value"}}};
    case Signature::quantile:
      return {{Dtype::float64, {"value"}}};
    case Signature::peak:
      return {{Dtype::float64, {"value"}}, {Dtype::float64, {"position"}}};
    case Signature::box:
      return {{Dtype::int32, {"x", "y", "width", "height"}}};
    case Signature::centroid:
      return {{Dtype::float64, {"x"}}, {Dtype::float64, {"y"}}};
    case Signature::crossings:
      return {{samples.width > (1U << 23) ? Dtype::float64 : Dtype::float32, {"value"}}};
    case Signature::bins:
      break;
  }
  Output counts{Dtype::int32, {}};
  for (int bin = 0; bin < problem.bins; ++bin)
    counts.columns.push_back("bin" + std::to_string(bin));
  return {counts};
}

}  // namespace

Problem make_problem(const Arguments& arguments) {
  Problem problem;
  problem.operation = operation_named(arguments.operation);
  check_options(problem.operation, arguments);
  problem.samples = load_samples(arguments, problem.operation.op == Op::max_power_index);
  check_samples(problem.operation, problem.samples);

  problem.finite = arguments.finite;
  problem.q = arguments.q.value_or(problem.q);
  problem.ddof = arguments.ddof.value_or(problem.ddof);
  problem.bins = arguments.bins.value_or(problem.bins);
  problem.crossing = arguments.crossing.value_or(problem.crossing);
  if (arguments.range) std::tie(problem.lower, problem.upper) = *arguments.range;
  if (problem.samples.array.dtype == Dtype::float32) {
    // Rounded as the library and NumPy round them, so that the reference counts the same samples.
    // Without `volatile`, g++ 12 makes a vector of the two and drops the rounding.
    for (double* bound : {&problem.lower, &problem.upper}) {
      const volatile auto rounded = static_cast<float>(*bound);
      *bound = rounded;
    }
  }
  if (problem.operation.signature == Signature::bins) check_histogram_range(problem);
  problem.outputs = outputs_of(problem);
  return problem;
}

}  // namespace nppbatch::cli
