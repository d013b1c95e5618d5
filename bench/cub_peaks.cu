#include "bench/cub_peaks.hpp"

#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/discard_iterator.h>
#include <thrust/iterator/transform_iterator.h>
#include <cub/device/device_reduce.cuh>
#include <cub/device/device_segmented_reduce.cuh>
#include <cub/version.cuh>
#include <cuda/std/utility>
#if CUB_VERSION < 300000
#include <cub/iterator/discard_output_iterator.cuh>
#endif

#include <algorithm>
#include <cstdint>
#include <functional>
#include <iterator>
#include <utility>
#include <vector>

#include "bench/gpu.hpp"
#include "bench/replay.hpp"

namespace nppbatch::bench {
namespace {

// The limits only spare the run forms that would take long to lose. A segmented reduction gives
// each item one block, so it can win neither on a huge item nor on millions of tiny ones.
constexpr std::size_t longest_for_a_block = 1 << 22, most_blocks = 1 << 22;
constexpr std::size_t long_item = 1 << 17, most_long_items = 1024, longest_by_key = 256;

template <class T>
using Peak = cub::KeyValuePair<int, T>;

// Writes CUB's pairs into the two arrays that every contender fills.
template <class T, class Pair = Peak<T>>
struct PeakWriter {
  using value_type = Pair;
  using difference_type = std::ptrdiff_t;
  using pointer = void;
  using iterator_category = std::random_access_iterator_tag;

  struct reference {
    T* value;
    int* index;

    __device__ void operator=(const Pair& peak) const {
      const auto& [position, height] = peak;
      *value = height;
      *index = position;
    }
  } at;

  __host__ __device__ reference operator*() const { return at; }
  __host__ __device__ reference operator[](difference_type i) const { return *(*this + i); }
  __host__ __device__ PeakWriter operator+(difference_type i) const {
    return {{at.value + i, at.index + i}};
  }
  __host__ __device__ PeakWriter& operator+=(difference_type i) { return *this = *this + i; }
};

struct ItemBegin {
  Layout layout;
  __host__ __device__ int operator()(int item) const {
    return static_cast<int>(layout.begin(item));
  }
};

struct ItemOf {
  unsigned length;
  __host__ __device__ unsigned operator()(int element) const { return element / length; }
};

template <class T>
struct Candidate {
  const T* data;
  unsigned length;
  __host__ __device__ Peak<T> operator()(int element) const {
    return {static_cast<int>(element % length), data[element]};
  }
};

struct Higher {
  template <class T>
  __host__ __device__ Peak<T> operator()(const Peak<T>& a, const Peak<T>& b) const {
    return b.value > a.value ? b : a;
  }
};

template <class Function>
auto tabulate(Function function) {
  return thrust::make_transform_iterator(thrust::counting_iterator<int>(0), function);
}

// An older CUB compares keys as the type that it writes them as, unless that is void.
#if CUB_VERSION < 300000
using DiscardedKeys = cub::DiscardOutputIterator<>;
#else
using DiscardedKeys = thrust::discard_iterator<>;
#endif

// One call of CUB, which only reports the size of its temporary storage when given none.
using Call = std::function<cudaError_t(void*, std::size_t&)>;

Contender in_turn(const char* label, std::vector<Call> calls) {
  std::size_t most = 1;
  for (const Call& call : calls) {
    std::size_t bytes = 0;
    check_cuda(call(nullptr, bytes), label);
    most = std::max(most, bytes);
  }
  return {label, [label, most, calls = std::move(calls), storage = allocate_device(most)] {
            for (const Call& call : calls) {
              std::size_t bytes = most;
              check_cuda(call(storage.get(), bytes), label);
            }
          }};
}

template <class T>
struct Calls {
  PeakProblem<T> problem;
  cudaStream_t stream;

  PeakWriter<T> output() const { return {{problem.value, problem.index}}; }

  Call segmented(std::size_t first, std::size_t end) const {
    return [*this, first, end](void* storage, std::size_t& bytes) {
      const auto begins = tabulate(ItemBegin{problem.on_device}) + first;
      return cub::DeviceSegmentedReduce::ArgMax(storage, bytes, problem.data, output() + first,
                                                static_cast<int>(end - first), begins, begins + 1,
                                                stream);
    };
  }

  Call whole_device(std::size_t item) const {
    const T* data = problem.data + problem.on_host.begin(item);
    const auto size = static_cast<int>(problem.on_host.size(item));
    return [*this, data, size, item](void* storage, std::size_t& bytes) {
#if CUB_VERSION >= 200800
      return cub::DeviceReduce::ArgMax(storage, bytes, data, problem.value + item,
                                       problem.index + item, size, stream);
#else
      return cub::DeviceReduce::ArgMax(storage, bytes, data, output() + item, size, stream);
#endif
    };
  }

  Call by_key() const {
    return [*this](void* storage, std::size_t& bytes) {
      const auto length = static_cast<unsigned>(problem.on_host.length);
      return cub::DeviceReduce::ReduceByKey(
          storage, bytes, tabulate(ItemOf{length}), DiscardedKeys{},
          tabulate(Candidate<T>{problem.data, length}), output(), thrust::make_discard_iterator(),
          Higher{}, static_cast<int>(problem.on_host.count * length), stream);
    };
  }

#if CUB_VERSION >= 300100
  Call fixed_size() const {
    return [*this](void* storage, std::size_t& bytes) {
      const PeakWriter<T, cuda::std::pair<int, T>> out{{problem.value, problem.index}};
      return cub::DeviceSegmentedReduce::ArgMax(storage, bytes, problem.data, out,
                                                static_cast<std::int64_t>(problem.on_host.count),
                                                static_cast<int>(problem.on_host.length), stream);
    };
  }
#endif

  // DeviceReduce for each long item, and a segmented call for each run of items between them. Empty
  // if no item is long, or too many are.
  std::vector<Call> split_by_length() const {
    const Layout& layout = problem.on_host;
    std::vector<Call> calls;
    if (layout.offsets == nullptr && layout.length < long_item) return calls;
    std::size_t run = 0;
    for (std::size_t item = 0; item < layout.count; ++item) {
      if (layout.size(item) < long_item) continue;
      if (run < item) calls.push_back(segmented(run, item));
      calls.push_back(whole_device(item));
      run = item + 1;
      if (calls.size() > most_long_items) return {};
    }
    if (run != 0 && run < layout.count) calls.push_back(segmented(run, layout.count));
    return calls;
  }
};

}  // namespace

template <class T>
Forms cub_forms(const PeakProblem<T>& problem, cudaStream_t stream) {
  const Layout& layout = problem.on_host;
  const bool uniform = layout.offsets == nullptr;
  const Calls<T> calls{problem, stream};
  const bool fits_a_block = layout.longest() <= longest_for_a_block;

  Forms forms;
  if (fits_a_block && layout.count <= most_blocks) {
    forms.push_back(in_turn("DeviceSegmentedReduce", {calls.segmented(0, layout.count)}));
  }
#if CUB_VERSION >= 300100
  // By 3.5 this form splits a long item among blocks.
  if (uniform && (fits_a_block || CUB_VERSION >= 300500)) {
    forms.push_back(in_turn("fixed-size DeviceSegmentedReduce", {calls.fixed_size()}));
  }
#endif
  if (uniform && layout.length <= longest_by_key) {
    forms.push_back(in_turn("ReduceByKey", {calls.by_key()}));
  }
  if (std::vector<Call> split = calls.split_by_length(); !split.empty()) {
    forms.push_back(in_turn("DeviceReduce for long items", std::move(split)));
  }
  return direct_and_replayed(std::move(forms), stream);
}
template Forms cub_forms(const PeakProblem<float>&, cudaStream_t);
template Forms cub_forms(const PeakProblem<std::uint8_t>&, cudaStream_t);

Version cub_version() { return {CUB_MAJOR_VERSION, CUB_MINOR_VERSION, CUB_SUBMINOR_VERSION}; }

}  // namespace nppbatch::bench
