#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <utility>

#include <nppbatch/detail/config.hpp>
#include <nppbatch/detail/job/operand.hpp>
#include <nppbatch/job.hpp>
#include <nppbatch/limits.hpp>

namespace nppbatch::detail {

/// Member by member, for the reason below.
NPPBATCH_INLINE void set_shapes(DeviceShapes& to, const DeviceShapes& from) {
  to.starts = from.starts;
  to.lengths = from.lengths;
  to.count = from.count;
  to.report = from.report;
  to.length = from.length;
  to.source = from.source;
  to.starts_type = from.starts_type;
  to.lengths_type = from.lengths_type;
  to.count_type = from.count_type;
  to.clipped = from.clipped;
}

/// The same as `Job{}`, which GCC clears with a string instruction that takes longer than all the
/// rest of recording. Members that are set one by one can stay in registers.
NPPBATCH_INLINE Job blank_job() {
  Job job;
  Form& form = job.detail.form;
  Record& record = job.detail.record;
  const auto clear_word = [&](int i) __attribute__((always_inline)) {
    form.stride[i] = form.pitch[i] = record.word[i] = 0;
    form.word[i] = {Role::unused, Type::none, 0, 0};
  };
  static_assert(max_words == 6);
  clear_word(0), clear_word(1), clear_word(2), clear_word(3), clear_word(4), clear_word(5);
  form.kernel = nullptr;
  form.function = nullptr;
  form.count = record.width = record.height = record.form = 0;
  set_shapes(form.shapes, {});
  form.scale = form.option = 0;
  form.op = Op::opaque;
  form.image = false;
  form.channels = form.fault_word = form.flags = form.reserved = 0;
  form.family = {};
  form.view_shapes = 0;
  form.fault = Fault::none;
  return job;
}

/// Blames that word unless `holds`. The first fault stays.
NPPBATCH_INLINE void require(bool holds, Form& form, Fault fault, int word) {
  if (holds || form.fault != Fault::none) return;
  form.fault = fault;
  form.fault_word = static_cast<std::uint8_t>(word);
}

/// One bin past the limit is enough to be refused, and cannot overflow an entry's size.
constexpr std::uint32_t stored_bins(std::int32_t bins) {
  if (bins > limits::max_bins) return limits::max_bins + 1;
  return bins < 1 ? 1 : static_cast<std::uint32_t>(bins);
}

/// Fills a job word by word, in the order of Role. Everything is inline so that a recording loop
/// folds down to a few stores.
class JobBuilder {
 public:
  /// `traits` are those of the operation's Operands.
  NPPBATCH_INLINE JobBuilder(Job& job, Op op, int traits = 0)
      : form_(job.detail.form), record_(job.detail.record), traits_(traits) {
    form_.op = op;
  }

  /// Adds a view. The first with no shape of its own sets the job's; an input of one item serves
  /// every item.
  NPPBATCH_INLINE JobBuilder& view(Role role, const Operand& view, Word element,
                                   ShapeRule shape = ShapeRule::job) {
    require(view.fault == Fault::none, view.fault);
    require(view.shapes.source != ShapeSource::labels ||
                ((traits_ & takes_labels) != 0 && contains(types::ordered, element.type)),
            Fault::takes_no_labels);
    if (view.finite && (traits_ & skips_non_finite) == 0 &&
        (element.type == Type::none || contains(types::floating, element.type)))
      form_.flags |= finite_only;
    if (view.in_columns()) take_columns();
    const bool upright = form_.has(in_columns) && !view.image && !view.in_columns();

    if (next_ == 0) {
      take_shape(view, shape, false);
      form_.count = view.count;
      set_shapes(form_.shapes, view.shapes);
      form_.image = view.image;
      form_.channels = view.channels;
    } else if (view.on_host() != (form_.shapes.source == ShapeSource::host)) {
      mix_shapes(role, view);
    } else {
      take_shape(view, shape, upright);
      match(role, view);
    }
    if (view.masked) take_mask(view);
    element.role = role;
    element.bytes *= view.channels;
    return place(element, {view.data.address, upright ? element.bytes : view.data.pitch,
                           view.count == 1 ? 0 : view.data.stride});
  }

  NPPBATCH_INLINE JobBuilder& view(Role role, const Operand& operand, Type type,
                                   ShapeRule shape = ShapeRule::job) {
    return view(role, operand, word_of(type), shape);
  }

  /// Makes each channel of the views so far an element of its own.
  NPPBATCH_INLINE JobBuilder& flatten_channels() {
    if (form_.channels <= 1) return *this;
    record_.width *= form_.channels;
    for (int i = 0; i < max_views; ++i) {
      if (is_view(form_.word[i].role)) form_.word[i].bytes /= form_.channels;
    }
    form_.channels = 1;
    return *this;
  }

  /// Adds the mask that an input came with, if one did.
  NPPBATCH_INLINE JobBuilder& mask() {
    mask_taken_ = true;
    Word word = word_of(mask_type_);
    word.role = Role::mask;
    return masked_ ? place(word, mask_) : *this;
  }

  /// Adds an array with one `entry` for each item.
  NPPBATCH_INLINE JobBuilder& array(Role role, const void* data, Word entry) {
    entry.role = role;
    return place(entry, {address_of(data), 0, entry.bytes});
  }

  /// Adds the array of a result's slot. The option must be set first.
  NPPBATCH_INLINE JobBuilder& result(const Slot& slot, const void* data, Type type) {
    // An optional result is the y of an index.
    require((type != Type::point && !slot.optional) || form_.image, Fault::not_an_image);
    Word entry = word_of(type);
    if (slot.shape != ShapeRule::item) entry.bytes *= form_.channels;
    if (slot.shape == ShapeRule::bins) entry.bytes *= stored_bins(form_.option);
    return array(Role::result, data, entry);
  }

  NPPBATCH_INLINE JobBuilder& scalar(const void* value, std::size_t bytes, Type type) {
    for (std::size_t done = 0; done < bytes; done += sizeof(std::uint64_t)) {
      std::uint64_t word = 0;
      std::memcpy(&word, static_cast<const char*>(value) + done,
                  bytes - done < sizeof word ? bytes - done : sizeof word);
      record_.word[next_] = word;
      form_.word[next_++] = {Role::scalar, type, 1, static_cast<std::uint32_t>(bytes)};
    }
    return *this;
  }

  /// Fills a scalar's slot with an array that has a value for each channel of each item.
  NPPBATCH_INLINE JobBuilder& per_item(const void* values, Type type) {
    form_.flags |= per_item_values;
    Word entry = word_of(type);
    entry.bytes *= form_.channels;
    array(Role::argument, values, entry);
    constexpr std::uint64_t unused = 0;
    return facts_of(type).bytes > sizeof unused ? scalar(&unused, sizeof unused, type) : *this;
  }

  NPPBATCH_INLINE JobBuilder& scale(Scale scale) {
    form_.scale = scale.exponent;
    return *this;
  }

  NPPBATCH_INLINE JobBuilder& option(std::int32_t option) {
    form_.option = option;
    return *this;
  }

  /// Ends a job that has all its operands. `pointwise` is as its schema's Operands say.
  NPPBATCH_INLINE JobBuilder& finish(bool pointwise) {
    if (has_uncut_views(form_)) finish_mixed_shapes(pointwise);
    if (form_.fault == Fault::unequal_shapes || form_.fault == Fault::unequal_counts) {
      // The job never runs, so its first two words can carry what its error says.
      record_.word[0] = given_;
      record_.word[1] = wanted_;
      return *this;
    }
    if (pointwise) finish_pointwise();
    for (std::uint32_t i = 0; own_shaped_ != 0 && i < max_views; ++i) {
      if ((own_shaped_ >> i & 1U) == 0) continue;
      add_shape_bits(form_, i, next_);
      scalar(&own_shapes_[i], sizeof own_shapes_[i], Type::point);
    }
    return require(mask_taken_ || !masked_, Fault::unequal_masks);
  }

  /// Blames the next word unless `holds`.
  NPPBATCH_INLINE JobBuilder& require(bool holds, Fault fault) {
    detail::require(holds, form_, fault, static_cast<int>(next_));
    return *this;
  }

  bool masked() const { return masked_; }

 private:
  NPPBATCH_INLINE static Word word_of(Type type) {
    return {Role::unused, type, facts_of(type).alignment, facts_of(type).bytes};
  }

  /// As `require`, and keeps the two values that differ.
  NPPBATCH_INLINE void require_match(bool holds, Fault fault, std::uint64_t given,
                                     std::uint64_t wanted) {
    if (holds || form_.fault != Fault::none) return;
    require(false, fault);
    given_ = given;
    wanted_ = wanted;
  }

  /// The same of a view's size, which for a signal is its length. An image and a signal have no
  /// sizes to compare.
  NPPBATCH_INLINE void require_size(bool holds, const Operand& view, ViewShape wanted) {
    require(holds || view.image == form_.image, Fault::unequal_shapes);
    require_match(
        holds, Fault::unequal_shapes,
        view.image ? shape_as_word(view.width, view.height) : view.width * view.height,
        view.image ? shape_as_word(wanted.width, wanted.height) : wanted.width * wanted.height);
  }

  NPPBATCH_INLINE JobBuilder& place(Word word, const Placement& placement) {
    form_.word[next_] = word;
    form_.stride[next_] = placement.stride;
    form_.pitch[next_] = placement.pitch;
    record_.word[next_++] = placement.address;
    return *this;
  }

  /// From here on each signal is held as a column, those so far too.
  NPPBATCH_INLINE void take_columns() {
    if (form_.has(in_columns) || form_.image) return;
    form_.flags |= in_columns;
    record_.height = record_.width <= INT32_MAX ? static_cast<std::uint32_t>(record_.width) : 0;
    record_.width = 1;
    for (std::uint32_t i = 0; i < next_; ++i) form_.pitch[i] = form_.word[i].bytes;
  }

  /// Of a view whose shapes are on the host where the job's are on the device, or the reverse.
  NPPBATCH_INLINE void mix_shapes(Role role, const Operand& view) {
    require(view.channels == form_.channels && view.image == form_.image && !form_.has(in_columns),
            Fault::unequal_shapes);
    if (view.on_host()) {
      const ViewShape shape{view.width, static_cast<std::uint32_t>(view.height)};
      require_size(
          !has_uncut_views(form_) || (shape.width == uncut_.width && shape.height == uncut_.height),
          view, uncut_);
      require_match(view.count == form_.count || (view.count == 1 && role == Role::input),
                    Fault::unequal_counts, view.count, form_.count);
      uncut_ = shape;
      add_shape_bits(form_, next_, not_cut);
      return;
    }
    require_match(view.count == form_.count || form_.count == 1, Fault::unequal_counts, view.count,
                  form_.count);
    uncut_ = {record_.width, record_.height};
    for (std::uint32_t i = 0; i < next_; ++i) add_shape_bits(form_, i, not_cut);
    record_.width = view.width;
    record_.height = static_cast<std::uint32_t>(view.height);
    form_.count = view.count;
    set_shapes(form_.shapes, view.shapes);
  }

  NPPBATCH_INLINE void finish_mixed_shapes(bool pointwise) {
    const bool fits = !has_one_length(form_.shapes) || uncut_.width == form_.shapes.length;
    const int first_uncut = __builtin_ctzll(form_.view_shapes) / 8;
    detail::require(pointwise && fits, form_, Fault::unequal_shapes, pointwise ? first_uncut : 1);
    form_.shapes.length = form_.image ? shape_as_word(uncut_.width, uncut_.height) : uncut_.width;
  }

  /// Where all the elements of a job are treated alike, neither channels nor columns matter.
  NPPBATCH_INLINE void finish_pointwise() {
    detail::require(!form_.has(finite_only), form_, Fault::takes_no_finite, 0);
    if (form_.shapes.source != ShapeSource::host) {
      const int out = is_view(form_.word[2].role) ? 2 : is_view(form_.word[1].role) ? 1 : 0;
      return detail::require(!may_write_twice(form_) || form_.shapes.report != nullptr, form_,
                             Fault::may_overlap, out);
    }
    if (form_.has(per_item_values)) return;
    flatten_channels();
    if (form_.has(in_columns)) join_columns();
  }

  /// Makes one image of the items, if in every view they lie side by side.
  NPPBATCH_INLINE void join_columns() {
    bool adjoin = form_.count <= INT32_MAX;
    for (int i = 0; i < max_views; ++i) {
      const std::uint64_t bytes = form_.word[i].bytes;
      adjoin = adjoin && (!is_view(form_.word[i].role) ||
                          (form_.stride[i] == bytes && form_.pitch[i] >= form_.count * bytes));
    }
    if (!adjoin) return;
    for (int i = 0; i < max_views; ++i) form_.stride[i] = 0;
    record_.width = std::exchange(form_.count, 1);
    form_.image = true;
    form_.flags = 0;
  }

  /// An `upright` view is a signal that is taken as a column.
  NPPBATCH_INLINE void take_shape(const Operand& view, ShapeRule shape, bool upright) {
    if (shape == ShapeRule::own) {
      require(view.width <= INT32_MAX, Fault::bad_size);
      require(view.shapes.source == ShapeSource::host, Fault::unequal_shapes);
      own_shaped_ |= 1U << next_;
      own_shapes_[next_] = view.width | view.height << 32U;
    } else if (std::exchange(shaped_, true)) {
      require_size(upright ? view.width == record_.height
                           : view.width == record_.width && view.height == record_.height,
                   view, {record_.width, record_.height});
    } else {
      record_.width = view.width;
      record_.height = static_cast<std::uint32_t>(view.height);
    }
  }

  NPPBATCH_INLINE void match(Role role, const Operand& view) {
    const DeviceShapes& shapes = view.shapes;
    DeviceShapes& own = form_.shapes;
    if (own.report == nullptr) own.report = shapes.report;
    const bool same_shapes =
        shapes.source == own.source && shapes.starts == own.starts &&
        shapes.lengths == own.lengths && shapes.count == own.count && shapes.length == own.length &&
        shapes.clipped == own.clipped && shapes.starts_type == own.starts_type &&
        shapes.lengths_type == own.lengths_type && shapes.count_type == own.count_type &&
        (shapes.report == nullptr || shapes.report == own.report);
    require(view.channels == form_.channels && view.image == form_.image && same_shapes,
            Fault::unequal_shapes);
    const bool on_host = shapes.source == ShapeSource::host;
    if (on_host && form_.count == 1) form_.count = view.count;
    require_match(view.count == form_.count || (on_host && view.count == 1 && role == Role::input),
                  Fault::unequal_counts, view.count, form_.count);
  }

  NPPBATCH_INLINE void take_mask(const Operand& view) {
    const Placement& mask = view.mask;
    require(!masked_ || (mask.address == mask_.address && mask.pitch == mask_.pitch &&
                         mask.stride == mask_.stride),
            Fault::unequal_masks);
    masked_ = true;
    mask_ = view.mask;
    mask_type_ = view.mask_type;
  }

  Form& form_;
  Record& record_;
  int traits_;
  Placement mask_;
  Type mask_type_ = Type::u8;
  ViewShape uncut_{};
  std::uint64_t given_ = 0, wanted_ = 0;  ///< Of a mismatch; equal if it is not one of numbers.
  std::uint64_t own_shapes_[max_views]{};
  bool shaped_ = false, masked_ = false, mask_taken_ = false;
  std::uint32_t own_shaped_ = 0;  ///< A bit for each view.
  std::uint32_t next_ = 0;
};

}  // namespace nppbatch::detail
