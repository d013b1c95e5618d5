#pragma once

#include <optional>
#include <string_view>

#include "python/src/operation.hpp"
#include "python/src/view.hpp"

namespace nppbatch::python {

/// Gives `work` the request's jobs, and returns their results. Raises TypeError or ValueError.
nb::object record(const Request& request, Work& work);

/// Makes a job of a request, or one for each entry of its lists.
class Call {
 public:
  Call(const Request& request, Work& work);
  nb::object record();

 private:
  static constexpr std::size_t max_parameters = std::tuple_size_v<detail::jobs::GivenList>;
  static constexpr std::size_t max_results = std::size(peak_fields);

  /// What was given for a parameter that takes memory.
  struct Source {
    nb::object given;  ///< A list is a tuple of our own, which no other thread can change.
    bool is_values = false;
  };

  struct Result {
    nb::object given, returned;
    std::optional<Array> whole;  ///< Of a call on lists, it has their axis first.
  };

  // The inputs, in call.cpp.
  nb::object hold_list(nb::handle object);
  static bool has_cut(nb::handle given);
  nb::handle entry_of(nb::handle given) const;
  /// The choice of an overload needs to know only which arguments are views, and of what pixels.
  void announce_view(std::size_t position, const ViewParts& parts);
  void read_arguments();
  static nb::object first_of(const nb::object& argument);
  /// Whether an operand is an array with no axes beside a view, for which it is a scalar.
  bool is_number(std::size_t position, nb::handle operand) const;
  bool takes_as_memory(Parameter::Kind kind, nb::handle first) const;
  static nb::object array_in(nb::handle given);
  void read_out();
  bool is_image_op(detail::ImageOp op) const;
  /// Arithmetic with plain numbers is that of images where no row takes the types of its pixels.
  void choose_by_types(const ViewParts& parts, const Array& input);
  /// Whether the operation is one of images that treats every element alike.
  bool ignores_axes() const;
  /// What the axes of a bare array mean, beside the views so far.
  Layout layout_for(const Array& array, const Parameter& parameter) const;
  View take_view(std::size_t position, ViewParts& parts, const Array& array);
  /// A bare signal beside segments is cut as they are.
  void share_segments(ViewParts& parts) const;
  /// Returns whether those are more items than the job had so far.
  bool take_items(const Shape& items);
  void take_views();
  /// Values and matrices for each item, once the items are known.
  void take_values();
  /// Where all elements are treated alike, rows with no gaps are quicker as one signal.
  void join_rows();

  // The outputs, in call_outputs.cpp.
  /// The caller's array for this job, if there is one.
  std::optional<Array> given_output(Result& result);
  Array new_output(Result& result, Shape shape, Type type, bool stacks);
  Array result_array(std::size_t which, const Shape& shape, Type type);
  void require_dtype(const Array& out);
  /// Of a library that gave 32 bits where 64 were asked for.
  void require_room_for_total();
  void take_outputs();
  detail::jobs::Entries take_result(std::size_t which);
  std::int64_t bins();
  /// Each member of the Peaks becomes an array.
  detail::jobs::Entries take_peaks();
  void take_output_view(std::size_t position);
  std::int64_t channels();
  /// Of a new element-wise output.
  Shape elements_shape() const;
  static Shape sides_of(const detail::Operand& image);
  Shape size();
  template <class T>
  const T* given_for(std::string_view name) const {
    for (std::size_t i = 0; i < operation_.parameters.size(); ++i) {
      if (operation_.parameters[i].name == name) return std::get_if<T>(&given_[i]);
    }
    return nullptr;
  }
  /// The height and width of a new output of an image operation.
  Shape pixels_size();
  Shape pixels_shape();
  Type output_type();

  /// The view that new outputs take after.
  struct Lead {
    ViewParts parts;
    Array array;
    View view;
  };

  const Request& request_;
  const NamedOperation& operation_;
  const std::vector<const char*>& names_ = results_of(operation_);
  Work& work_;
  detail::jobs::GivenList given_;
  Source sources_[max_parameters];
  Result results_[max_results];
  Type first_types_[max_results]{};
  const detail::Schema* announced_row_ = nullptr;  ///< Chosen before any type was known.
  const detail::Schema* row_ = nullptr;
  Type dtype_ = Type::none;
  std::optional<std::size_t> length_;  ///< Of the lists.

  // Of the job at hand.
  std::size_t entry_ = 0;
  std::optional<Lead> lead_;
  Shape items_;
  detail::Key key_{};
  bool has_cut_ = false, has_device_count_ = false;
};

}  // namespace nppbatch::python
