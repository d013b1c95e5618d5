#pragma once

#include <cstddef>
#include <memory>
#include <type_traits>
#include <utility>
#include <vector>

#include <nppbatch/detail/config.hpp>
#include <nppbatch/stream.hpp>
#include <nppbatch/views.hpp>

namespace nppbatch {

namespace detail {
namespace engine {
class Engine;
}

/// A Buffer without its type.
class NPPBATCH_API Allocation {
 public:
  Allocation() noexcept = default;
  Allocation(std::shared_ptr<engine::Engine> engine, std::size_t count, std::size_t element_bytes,
             Place place);
  Allocation(Allocation&& other) noexcept { swap(other); }
  Allocation& operator=(Allocation&& other) noexcept {
    Allocation(std::move(other)).swap(*this);
    return *this;
  }
  ~Allocation();

  void* data() const noexcept { return data_; }
  std::size_t bytes() const noexcept { return bytes_; }
  int device() const noexcept { return device_; }
  void upload(const void* host, std::size_t bytes, Place place);
  void download(void* host, Place place) const;

 private:
  void swap(Allocation& other) noexcept;

  std::shared_ptr<engine::Engine> engine_;
  void* data_ = nullptr;
  std::size_t bytes_ = 0;
  int device_ = -1;
};
}  // namespace detail

/// Owns an array on a device (on the host, with the CPU backend). It can be moved, and may outlive
/// its Runtime. Destroying it waits for the work submitted to that runtime. Its const members are
/// thread safe.
template <class T>
class Buffer {
  static_assert(std::is_trivially_copyable_v<T>, "nppbatch: a Buffer holds plain values");

 public:
  /// An empty buffer.
  Buffer() noexcept = default;

  /// \cond INTERNAL
  explicit Buffer(detail::Allocation allocation) noexcept : allocation_(std::move(allocation)) {}
  /// \endcond

  /// The first element, aligned to 256 bytes; null if the buffer is empty.
  T* data() noexcept { return static_cast<T*>(allocation_.data()); }
  /// The same, to be read only.
  const T* data() const noexcept { return static_cast<const T*>(allocation_.data()); }

  /// The number of elements.
  std::size_t size() const noexcept { return allocation_.bytes() / sizeof(T); }
  /// Whether it has no elements.
  bool empty() const noexcept { return size() == 0; }

  /// The device that holds it; -1 for the host.
  int device() const noexcept { return allocation_.device(); }

  /// Overwrites the buffer with as many `values`, which may be reused on return. On a stream, the
  /// copy is ordered there. Otherwise it follows the runtime's submitted work and is complete on
  /// return. Throws InvalidArgument for another size or device, Unsupported under capture, or
  /// CudaError.
  void upload(const std::vector<T>& values, Place place = {}) {
    allocation_.upload(values.data(), values.size() * sizeof(T), place);
  }

  /// Waits for the stream, or without one for the runtime's submitted work, and returns the
  /// contents. Throws InvalidArgument for another device, Unsupported under capture, or CudaError,
  /// also for a device fault.
  std::vector<T> download(Place place = {}) const {
    std::vector<T> values(size());
    allocation_.download(values.data(), place);
    return values;
  }

 private:
  detail::Allocation allocation_;
};

/// A whole buffer as one signal. Never throws.
template <class T>
SignalView<T> signal(Buffer<T>& buffer) {
  return signal(buffer.data(), buffer.size());
}

/// The same, to be read only.
template <class T>
SignalView<const T> signal(const Buffer<T>& buffer) {
  return signal(buffer.data(), buffer.size());
}

/// A view of a temporary buffer does not compile, as it would outlive the memory.
template <class T>
void signal(const Buffer<T>&& buffer) = delete;

namespace detail {
template <class T>
inline constexpr bool is_buffer = false;
template <class T>
inline constexpr bool is_buffer<Buffer<T>> = true;
template <class T>
inline constexpr bool is_buffer<const Buffer<T>> = true;

template <class B>
using IfBuffer = std::enable_if_t<is_buffer<B>, bool>;

template <class T>
const T* data_of(const Buffer<T>& buffer) {
  return buffer.data();
}
template <class T>
T data_of(const T& pointer_or_number) {
  return pointer_or_number;
}
}  // namespace detail

/// The first `length` elements of a Buffer, as one signal.
template <class B, detail::IfBuffer<B> = true>
auto signal(B& buffer, std::size_t length) {
  return signal(buffer.data(), length);
}

/// `rows` from the start of a Buffer.
template <class B, class... Sizes, detail::IfBuffer<B> = true>
auto rows(B& buffer, Sizes... sizes) {
  return rows(buffer.data(), sizes...);
}

/// `columns` from the start of a Buffer.
template <class B, class... Sizes, detail::IfBuffer<B> = true>
auto columns(B& buffer, Sizes... sizes) {
  return columns(buffer.data(), sizes...);
}

/// `image` from the start of a Buffer.
template <class B, class... Sizes, detail::IfBuffer<B> = true>
auto image(B& buffer, std::size_t pitch_bytes, Sizes... sizes) {
  return image(buffer.data(), pitch_bytes, sizes...);
}

/// The same, with NPP's size.
template <class B, detail::IfBuffer<B> = true>
auto image(B& buffer, std::size_t pitch_bytes, NppiSize size, int channels = 1) {
  return image(buffer.data(), pitch_bytes, size, channels);
}

/// `device_count`, read from the first element of a Buffer.
template <class B, detail::IfBuffer<B> = true>
Count device_count(B& count, std::size_t capacity) {
  return device_count(count.data(), capacity);
}

/// `segments` whose offsets are in a Buffer.
template <class T, class B, detail::IfBuffer<B> = true>
auto segments(const SignalView<T>& whole, B& offsets, Count count) {
  return segments(whole, offsets.data(), count);
}

/// `windows` whose starts are in a Buffer. `lengths` is a Buffer, a pointer, or one number for all.
template <class T, class B, class Lengths, detail::IfBuffer<B> = true>
auto windows(const SignalView<T>& whole, B& starts, const Lengths& lengths, Count count) {
  return windows(whole, starts.data(), detail::data_of(lengths), count);
}

/// `regions` whose rectangles are in a Buffer.
template <class Whole, class B, detail::IfBuffer<B> = true>
auto regions(const Whole& whole, B& boxes, Count count) {
  return regions(whole, boxes.data(), count);
}

/// `per_item` whose values are in a Buffer.
template <class B, detail::IfBuffer<B> = true>
auto per_item(B& values) {
  return per_item(values.data());
}

}  // namespace nppbatch
