#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <utility>

#include <nppbatch/detail/config.hpp>
#include <nppbatch/detail/operand.hpp>
#include <nppbatch/job.hpp>

namespace nppbatch::detail {

template <std::size_t bytes, std::size_t... parts>
NPPBATCH_INLINE void clear_parts(char* data, std::index_sequence<parts...> /*parts*/) {
  (std::memset(data + parts * bytes, 0, bytes), ...);
}

/// The same as `Job{}`, which GCC clears with a string instruction that takes longer than all the
/// rest of recording. Small parts become plain stores, and those that are overwritten are dropped.
NPPBATCH_INLINE Job blank_job() {
  Job job;
  constexpr std::size_t part = 16;
  static_assert(sizeof job % part == 0);
  clear_parts<part>(reinterpret_cast<char*>(&job), std::make_index_sequence<sizeof job / part>());
  return job;
}

/// Fills a job word by word, in the order of Role. Everything is inline so that a recording loop
/// folds down to a few stores.
class JobBuilder {
 public:
  NPPBATCH_INLINE JobBuilder(Job& job, Op op) : form_(job.detail.form), record_(job.detail.record) {
    form_.op = op;
  }

  /// Adds a view. The first sets the shape; an input of one item serves every item.
  NPPBATCH_INLINE JobBuilder& view(Role role, const Operand& view, Word element) {
    require(view.fault == Fault::none, view.fault);
    if (next_ == 0) {
      record_.width = view.width;
      record_.height = static_cast<std::uint32_t>(view.height);
      form_.count = view.count;
      form_.shapes = view.shapes;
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

  NPPBATCH_INLINE JobBuilder& view(Role role, const Operand& operand, Type type) {
    return view(role, operand, word_of(type));
  }

  /// Makes each channel of the views so far an element of its own.
  NPPBATCH_INLINE JobBuilder& flatten_channels() {
    if (form_.channels <= 1) return *this;
    record_.width *= form_.channels;
    for (std::uint32_t i = 0; i < next_; ++i) form_.word[i].bytes /= form_.channels;
    form_.channels = 1;
    return *this;
  }

  /// Adds the mask that an input came with, if one did.
  NPPBATCH_INLINE JobBuilder& mask() {
    return masked_ ? place({Role::mask, Type::u8, 1, 1}, mask_) : *this;
  }

  /// Adds an array with one `entry` for each item.
  NPPBATCH_INLINE JobBuilder& array(Role role, const void* data, Word entry) {
    entry.role = role;
    return place(entry, {address_of(data), 0, entry.bytes});
  }

  /// Adds an array with `values` of `type` for each channel of each item.
  NPPBATCH_INLINE JobBuilder& result(const void* data, Type type, std::uint32_t values = 1) {
    require(type != Type::point || form_.image, Fault::not_an_image);
    Word entry = word_of(type);
    entry.bytes *= values * form_.channels;
    return array(Role::result, data, entry);
  }

  NPPBATCH_INLINE JobBuilder& scalar(const void* value, std::size_t bytes, Type type) {
    std::memcpy(&record_.word[next_], value, bytes);
    for (std::size_t done = 0; done < bytes; done += sizeof(std::uint64_t)) {
      form_.word[next_++] = {Role::scalar, type, 1, static_cast<std::uint32_t>(bytes)};
    }
    return *this;
  }

  NPPBATCH_INLINE JobBuilder& scale(Scale scale) {
    form_.scale = scale.exponent;
    return require(scale.exponent >= -64 && scale.exponent <= 64, Fault::bad_scale);
  }

  NPPBATCH_INLINE JobBuilder& option(std::int32_t option) {
    form_.option = option;
    return *this;
  }

  /// Blames the next word unless `holds`. The first fault stays.
  NPPBATCH_INLINE JobBuilder& require(bool holds, Fault fault) {
    if (!holds && form_.fault == Fault::none) {
      form_.fault = fault;
      form_.fault_word = next_;
    }
    return *this;
  }

  bool masked() const { return masked_; }
  bool image() const { return form_.image; }

 private:
  NPPBATCH_INLINE static Word word_of(Type type) {
    return {Role::unused, type, facts_of(type).alignment, facts_of(type).bytes};
  }

  NPPBATCH_INLINE JobBuilder& place(Word word, const Placement& placement) {
    form_.word[next_] = word;
    form_.stride[next_] = placement.stride;
    if (next_ < max_views) form_.pitch[next_] = placement.pitch;
    record_.word[next_++] = placement.address;
    return *this;
  }

  void match(Role role, const Operand& view) {
    DeviceShapes shapes = view.shapes;
    if (form_.shapes.report == nullptr) form_.shapes.report = shapes.report;
    if (shapes.report == nullptr) shapes.report = form_.shapes.report;  // Two must agree.
    require(view.width == record_.width && view.height == record_.height &&
                view.channels == form_.channels && view.image == form_.image &&
                std::memcmp(&shapes, &form_.shapes, sizeof shapes) == 0,
            Fault::unequal_shapes);
    const bool on_host = shapes.source == ShapeSource::host;
    if (on_host && form_.count == 1) form_.count = view.count;
    require(view.count == form_.count || (on_host && view.count == 1 && role == Role::input),
            Fault::unequal_counts);
  }

  void take_mask(const Operand& view) {
    require(!masked_ || std::memcmp(&mask_, &view.mask, sizeof mask_) == 0, Fault::unequal_masks);
    masked_ = true;
    mask_ = view.mask;
  }

  Form& form_;
  Record& record_;
  Placement mask_;
  bool masked_ = false;
  std::uint32_t next_ = 0;
};

}  // namespace nppbatch::detail
