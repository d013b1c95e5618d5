#include "tests/npp/cases.hpp"

#include <initializer_list>
#include <utility>

namespace nppbatch::test {
namespace {

using detail::Op;
using detail::npp::Binding;
using detail::npp::no_parameter;

class CaseList {
 public:
  explicit CaseList(const Binding& function)
      : function_(function),
        op_(function.interface.meaning.op),
        type_(function.parameter(function.layout.planes.front().data).type),
        reduces_(!function.layout.results.empty()) {}

  void add_small() {
    add(benign());
    if (op_ == Op::fill || op_ == Op::copy) return;
    add(Data::ties);
    add_edges();
    add_scalars();
    if (op_ == Op::convert) {
      add_conversions();
    } else if (reduces_) {
      add_reductions();
    }
  }

  void add_large() {
    using Shapes = std::initializer_list<std::pair<std::size_t, std::size_t>>;
    const Shapes signals = {{3, 1}, {31, 1}, {257, 1}, {2051, 1}, {70'001, 1}};
    const Shapes images = {{1, 5}, {17, 2}, {33, 9}, {130, 17}, {301, 230}};
    std::uint32_t seed = 100;
    for (const auto& [width, height] : function_.layout.image ? images : signals) {
      const bool largest = width * height > 10'000;
      if (largest && !reduces_) continue;
      for (const std::size_t shift : {1, 0, 3}) {
        Case spec{benign(), width, height, shift, seed++};
        if (scaled()) spec.scale = largest ? 8 : static_cast<int>(seed % 4) - 1;
        spec.mode = static_cast<int>(seed) % modes();
        cases.push_back(spec);
        if (largest) break;
      }
    }
  }

  std::vector<Case> cases;

 private:
  bool scaled() const { return function_.layout.scale != no_parameter; }

  Data benign() const {
    const bool real_root = (op_ == Op::sqrt || op_ == Op::log) && !is_complex(type_);
    return real_root ? Data::positive : Data::benign;
  }

  int modes() const {
    if (op_ == Op::histogram) return histogram_modes;
    if (function_.layout.mode == no_parameter) return 1;
    return function_.parameter(function_.layout.mode).kind == detail::Kind::comparison ? 2 : 3;
  }

  Case shaped(Data data, std::size_t pixels) const {
    const std::size_t height = function_.layout.image && pixels % 3 == 0 ? 3 : 1;
    return {data, pixels / height, height};
  }

  void add_in_each_mode(Case spec) {
    for (spec.mode = 0; spec.mode < modes(); ++spec.mode) cases.push_back(spec);
  }

  /// Each element of an element-wise output takes room in the fixture; a reduction's inputs do not.
  Case usual(Data data) const { return shaped(data, reduces_ ? 21 : 9); }
  void add(Data data) { add_in_each_mode(usual(data)); }

  void add_edges() {
    if (is_integer(component_of(type_))) return add(Data::ends);
    for (const Data data : {Data::signed_zeros, Data::huge, Data::tiny, Data::nans}) {
      add_in_each_mode(shaped(data, reduces_ ? 21 : 6));
    }
    add_in_each_mode(shaped(Data::infinities, 3));
  }

  void add_scalars() {
    if (function_.layout.values.empty() || op_ == Op::histogram) return;
    for (const Scalars scalars : {Scalars::zero, Scalars::reversed}) {
      Case spec = shaped(Data::ties, 6);
      spec.scalars = scalars;
      add_in_each_mode(spec);
    }
  }

  void add_scaled(Case spec, std::initializer_list<int> scales) {
    for (const int scale : scales) {
      spec.scale = scale;
      if (scale == 0 || scaled()) add_in_each_mode(spec);
    }
  }

  void add_conversions() {
    add_scaled(shaped(Data::ramp, 24), {0, 1, 2, -1});
    add_scaled(shaped(Data::boundaries, 48), {0, 8, -1});
  }

  void add_reductions() {
    for (const Data data : {Data::zeros, Data::all_bottom, Data::all_top}) add(data);
    if (op_ == Op::stddev || op_ == Op::mean_stddev) add(Data::large_mean);
    if (op_ == Op::histogram) add_in_each_mode(shaped(Data::ramp, 24));
    for (const std::size_t pixels : {1, 2}) add_in_each_mode(shaped(Data::benign, pixels));
    if (function_.layout.masked) {
      cases.push_back(usual(Data::benign));
      cases.back().empty_mask = true;
    }
    if (!scaled()) return;
    add_scaled(usual(Data::benign), {-12, -3, -1, 1, 3, 31});
    add_scaled(usual(Data::ends), {-1, 4, 16, 31});
    // Halving short sums gives many exact ties, above odd and even numbers of both signs.
    for (std::uint32_t seed = 1; seed <= 16; ++seed) {
      Case spec = shaped(Data::benign, 2 + seed % 2 * 2);
      spec.seed = seed;
      add_scaled(spec, {0, 1});
    }
  }

  const Binding& function_;
  Op op_;
  Type type_;
  bool reduces_;
};

}  // namespace

std::string text_of(const Case& spec) {
  std::string text = std::string(name_of(spec.data)) + ' ' + std::to_string(spec.width);
  if (spec.height != 1) text += 'x' + std::to_string(spec.height);
  if (spec.shift != 0) text += " shift " + std::to_string(spec.shift);
  if (spec.seed != 0) text += " seed " + std::to_string(spec.seed);
  if (spec.scale != 0) text += " scale " + std::to_string(spec.scale);
  if (spec.mode != 0) text += " mode " + std::to_string(spec.mode);
  if (spec.scalars == Scalars::zero) text += " zero scalars";
  if (spec.scalars == Scalars::reversed) text += " reversed scalars";
  return spec.empty_mask ? text + " empty mask" : text;
}

std::vector<Case> small_cases(const Binding& function) {
  CaseList list(function);
  list.add_small();
  return list.cases;
}

std::vector<Case> all_cases(const Binding& function) {
  CaseList list(function);
  list.add_small();
  list.add_large();
  return list.cases;
}

}  // namespace nppbatch::test
