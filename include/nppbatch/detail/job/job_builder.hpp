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
  form.channels = form.fault_word = form.reserved[0] = form.reserved[1] = 0;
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
  NPPBATCH_INLINE JobBuilder(Job& job, Op op) : form_(job.detail.form), record_(job.detail.record) {
    form_.op = op;
  }

  /// Adds a view. The first with no shape of its own sets the job's; an input of one item serves
  /// every item.
  NPPBATCH_INLINE JobBuilder& view(Role role, const Operand& view, Word element,
                                   ShapeRule shape = ShapeRule::job) {
    require(view.fault == Fault::none, view.fault);
    take_shape(view, shape);
    if (next_ == 0) {
      form_.count = view.count;
      set_shapes(form_.shapes, view.shapes);
      form_.image = view.image;
      form_.channels = view.channels;
    } else {
      match(role, view);
    }
    if (view.masked) take_mask(view);
    element.role = role;
    element.bytes *= view.channels;
    return place(element,
                 {view.data.address, view.data.pitch, view.count == 1 ? 0 : view.data.stride});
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
    return masked_ ? place({Role::mask, Type::u8, 1, 1}, mask_) : *this;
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
    entry.bytes *= form_.channels * (slot.shape == ShapeRule::bins ? stored_bins(form_.option) : 1);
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
    if (pointwise) flatten_channels();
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

  NPPBATCH_INLINE JobBuilder& place(Word word, const Placement& placement) {
    form_.word[next_] = word;
    form_.stride[next_] = placement.stride;
    form_.pitch[next_] = placement.pitch;
    record_.word[next_++] = placement.address;
    return *this;
  }

  NPPBATCH_INLINE void take_shape(const Operand& view, ShapeRule shape) {
    if (shape == ShapeRule::own) {
      require(view.width <= INT32_MAX, Fault::bad_size);
      require(view.shapes.source == ShapeSource::host, Fault::unequal_shapes);
      own_shaped_ |= 1U << next_;
      own_shapes_[next_] = view.width | view.height << 32U;
    } else if (std::exchange(shaped_, true)) {
      require(view.width == record_.width && view.height == record_.height, Fault::unequal_shapes);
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
    require(view.count == form_.count || (on_host && view.count == 1 && role == Role::input),
            Fault::unequal_counts);
  }

  NPPBATCH_INLINE void take_mask(const Operand& view) {
    const Placement& mask = view.mask;
    require(!masked_ || (mask.address == mask_.address && mask.pitch == mask_.pitch &&
                         mask.stride == mask_.stride),
            Fault::unequal_masks);
    masked_ = true;
    mask_ = view.mask;
  }

  Form& form_;
  Record& record_;
  Placement mask_;
  std::uint64_t own_shapes_[max_views]{};
  bool shaped_ = false, masked_ = false, mask_taken_ = false;
  std::uint32_t own_shaped_ = 0;  ///< A bit for each view.
  std::uint32_t next_ = 0;
};

}  // namespace nppbatch::detail
