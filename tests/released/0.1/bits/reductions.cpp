#include <algorithm>
#include <string>
#include <vector>

#include "recorder.hpp"
#include "types.hpp"

namespace bits {
namespace {

/// What an operation takes besides signals and plain images.
enum class Takes { signals_only, nothing_more, masks, masks_and_channels };

/// One reduction of one input type, with each of its result types.
struct Reduction {
  std::string name;
  const Element& element;
  Takes takes;
  std::vector<Recorder::Case> cases = {};
};

void record(Recorder& recorder, const Reduction& reduction) {
  const Element& element = reduction.element;
  const auto group = [&](const char* variant, std::vector<Shape> shapes) {
    // Results of a third type differ from the first two only in how they are stored.
    for (std::size_t i = 0; i < reduction.cases.size(); ++i) {
      recorder.run(shapes, reduction.cases[i]);
      if (i != 1) continue;
      const auto large = [](const Shape& shape) { return shape.elements() > 10'000; };
      shapes.erase(std::remove_if(shapes.begin(), shapes.end(), large), shapes.end());
    }
    recorder.end_group(reduction.name + variant);
  };
  group("/signals", signal_shapes(element, reduction_split));
  if (reduction.takes == Takes::signals_only) return;
  group("/images", image_shapes(element, reduction_split));
  const bool everywhere =
      element.name == "uint8" || element.name == "uint16" || element.name == "float";
  if (reduction.takes != Takes::nothing_more && (everywhere || element.name == "int8")) {
    group("/masked", image_shapes(element, reduction_split, 1, true));
  }
  if (reduction.takes == Takes::masks_and_channels && (everywhere || element.name == "int16")) {
    group("/3_channels", image_shapes(element, reduction_split, 3));
    group("/4_channels", image_shapes(element, reduction_split, 4));
  }
}

/// What a case writes its job with.
template <class A, class B>
struct Operands {
  Recorder& recorder;
  const Shape& shape;

  npb::View<A> a() const { return recorder.view<A>(Operand::a, shape); }
  npb::View<B> b() const { return recorder.view<B>(Operand::b, shape); }
  npb::Scale scale() const { return {recorder.turn(3) == 2 ? recorder.turn(13) - 2 : 0}; }
};

/// Records `job(operands, value, other_value, out, other_out)` for each type of `out`. The outputs
/// are made here, since the order in which arguments are evaluated is the compiler's choice.
template <class A, class B = A, class Value = A, class... Out, class Job>
void reduce(Recorder& recorder, std::string name, Takes takes, std::tuple<Out...> results,
            const Job& job) {
  name += "/" + std::string(element_of<A>.name);
  if (!std::is_same_v<A, B>) name += "," + std::string(element_of<B>.name);
  Reduction reduction{name, element_of<A>, takes};
  each(results, [&](auto tag) {
    using Result = typename decltype(tag)::type;
    reduction.cases.push_back([&](npb::Batch& batch, const Shape& shape) {
      if (std::is_same_v<Result, npb::Point> && !shape.is_image()) return;
      Value* const value = recorder.results<Value>(shape, 2);
      Result* const out = recorder.results<Result>(shape, 2);
      const std::size_t entries = shape.count * shape.channels;
      batch.add(job(Operands<A, B>{recorder, shape}, value, value + entries, out, out + entries));
    });
  });
  record(recorder, reduction);
}

template <class T>
auto real_results() {
  if constexpr (element_of<T>.fraction_bits == 0) {
    return floats + of<Npp16s> + counts;
  } else {
    return floats;
  }
}

template <class T>
auto linear_results() {
  if constexpr (element_of<T>.components == 1) {
    return real_results<T>();
  } else if constexpr (element_of<T>.fraction_bits == 0) {
    return complex_floats + complex_integers;
  } else {
    return complex_floats;
  }
}

#define JOB(operation, ...)                                                           \
  [](const auto& x, [[maybe_unused]] auto* value, [[maybe_unused]] auto* other_value, \
     [[maybe_unused]] auto* out,                                                      \
     [[maybe_unused]] auto* other_out) { return npb::operation(__VA_ARGS__); }

#define REDUCE(operation, types, takes, results, ...)                                    \
  each(types, [&](auto tag) {                                                            \
    using T = typename decltype(tag)::type;                                              \
    reduce<T>(recorder, #operation, Takes::takes, results, JOB(operation, __VA_ARGS__)); \
  })

void record_extremes(Recorder& recorder) {
  const auto indices = counts + of<npb::Point>;
  const auto signed_types = of<Npp16s, Npp32s> + floats;
  REDUCE(min_value, reals, masks_and_channels, of<T>, x.a(), out);
  REDUCE(max_value, reals, masks_and_channels, of<T>, x.a(), out);
  REDUCE(min_max, reals, masks_and_channels, of<T>, x.a(), out, other_out);
  REDUCE(min_index, reals, masks, indices, x.a(), value, out);
  REDUCE(max_index, reals, masks, indices, x.a(), value, out);
  REDUCE(min_max_index, reals, masks, indices, x.a(), value, out, other_value, other_out);
  REDUCE(min_abs, signed_types, nothing_more, of<T>, x.a(), out);
  REDUCE(max_abs, signed_types, nothing_more, of<T>, x.a(), out);
  REDUCE(min_abs_index, signed_types, nothing_more, indices, x.a(), value, out);
  REDUCE(max_abs_index, signed_types, nothing_more, indices, x.a(), value, out);
  each(complex_floats, [&](auto tag) {
    using T = typename decltype(tag)::type;
    reduce<T, T, decltype(T::re)>(recorder, "max_power_index", Takes::nothing_more, indices,
                                  JOB(max_power_index, x.a(), value, out));
  });
}

void record_sums(Recorder& recorder) {
  const auto summed = reals + of<Npp16sc> + complex_floats;
  REDUCE(sum, summed, masks_and_channels, linear_results<T>(), x.a(), out, x.scale());
  REDUCE(mean, summed, masks_and_channels, linear_results<T>(), x.a(), out, x.scale());
  REDUCE(stddev, reals, masks_and_channels, real_results<T>(), x.a(), out, x.recorder.turn(2),
         x.scale());
  REDUCE(mean_stddev, reals, masks_and_channels, real_results<T>(), x.a(), out, other_out,
         1 - x.recorder.turn(2), x.scale());
  const auto normed = narrow + of<Npp32s> + fields;
  REDUCE(norm_inf, normed, masks, real_results<T>(), x.a(), out, x.scale());
  REDUCE(norm_l1, normed, masks, real_results<T>(), x.a(), out, x.scale());
  REDUCE(norm_l2, normed, masks, real_results<T>(), x.a(), out, x.scale());
  REDUCE(norm_l2_squared, normed, masks, real_results<T>(), x.a(), out, x.scale());
}

template <class A, class B>
void record_mixed_dot(Recorder& recorder) {
  reduce<A, B>(recorder, "dot", Takes::nothing_more, linear_results<B>(),
               JOB(dot, x.a(), x.b(), out, x.scale()));
}

void record_pairs(Recorder& recorder) {
  const auto normed = narrow + fields;
  REDUCE(norm_diff_inf, normed, masks, real_results<T>(), x.a(), x.b(), out, x.scale());
  REDUCE(norm_diff_l1, normed, masks, real_results<T>(), x.a(), x.b(), out, x.scale());
  REDUCE(norm_diff_l2, normed, masks, real_results<T>(), x.a(), x.b(), out, x.scale());
  REDUCE(norm_diff_l2_squared, normed, masks, real_results<T>(), x.a(), x.b(), out, x.scale());
  const auto compared = integers + of<std::int64_t> + complex_integers + fields;
  REDUCE(max_error, compared, nothing_more, floats, x.a(), x.b(), out);
  REDUCE(mean_error, compared, nothing_more, floats, x.a(), x.b(), out);
  REDUCE(max_relative_error, compared, nothing_more, floats, x.a(), x.b(), out);
  REDUCE(mean_relative_error, compared, nothing_more, floats, x.a(), x.b(), out);
  const auto multiplied = integers + fields + of<Npp16sc, Npp32sc>;
  REDUCE(dot, multiplied, nothing_more, linear_results<T>(), x.a(), x.b(), out, x.scale());
  record_mixed_dot<float, Npp32fc>(recorder);
  record_mixed_dot<double, Npp64fc>(recorder);
  record_mixed_dot<Npp16s, Npp32s>(recorder);
  record_mixed_dot<Npp16s, Npp16sc>(recorder);
  record_mixed_dot<Npp32s, Npp32sc>(recorder);
}

void record_counts(Recorder& recorder) {
  const auto counted = of<Npp8u, Npp16u, Npp16s, Npp32s> + floats;
  REDUCE(count_in_range, counted, nothing_more, counts, x.a(), 3, 40, out);
  REDUCE(zero_crossings, of<Npp16s> + floats, signals_only, floats, x.a(), out,
         static_cast<npb::Crossing>(x.recorder.turn(3)));
  each(of<Npp8u, Npp16u, Npp16s>, [&](auto tag) {
    using T = typename decltype(tag)::type;
    Reduction histogram{"histogram/" + std::string(element_of<T>.name), element_of<T>,
                        Takes::nothing_more};
    for (const int bins : {7, 256, 5000}) {
      histogram.cases.emplace_back([&recorder, bins](npb::Batch& batch, const Shape& shape) {
        if (bins * shape.count > 100'000) return;
        batch.add(npb::histogram(recorder.view<T>(Operand::a, shape), bins == 256 ? 0 : -50,
                                 bins == 7 ? 90 : bins, bins, recorder.results<int>(shape, bins)));
      });
    }
    record(recorder, histogram);
  });
}

/// Several reductions of one input in one batch, which may then share a read of it.
template <class T, class Out>
void add_statistics(Recorder& recorder, npb::Batch& batch, const Shape& shape) {
  const npb::View<T> x = recorder.view<T>(Operand::a, shape);
  T* const values = recorder.results<T>(shape, 3);
  int* const indices = recorder.results<int>(shape, 2);
  Out* const out = recorder.results<Out>(shape, 6);
  const std::size_t n = shape.count;
  batch.add(npb::min_max_index(x, values, indices, values + n, indices + n));
  batch.add(npb::sum(x, out));
  if (recorder.turn(3) != 0) batch.add(npb::mean_stddev(x, out + n, out + 2 * n));
  if (recorder.turn(3) == 1) return;
  batch.add(npb::max_value(x, values + 2 * n));
  batch.add(npb::norm_inf(x, out + 3 * n));
  batch.add(npb::norm_l1(x, out + 4 * n));
  batch.add(npb::norm_l2(x, out + 5 * n));
}

void record_shared_pass(Recorder& recorder) {
  each(of<Npp8u, Npp16u, Npp16s, Npp32s> + floats, [&](auto tag) {
    using T = typename decltype(tag)::type;
    Reduction pass{"shared_pass/" + std::string(element_of<T>.name), element_of<T>,
                   Takes::nothing_more};
    for (const auto add : {add_statistics<T, float>, add_statistics<T, double>}) {
      pass.cases.emplace_back(
          [&recorder, add](npb::Batch& batch, const Shape& shape) { add(recorder, batch, shape); });
    }
    record(recorder, pass);
  });
}

}  // namespace

void record_reductions(Recorder& recorder) {
  record_extremes(recorder);
  record_sums(recorder);
  record_pairs(recorder);
  record_counts(recorder);
  record_shared_pass(recorder);
}

}  // namespace bits
