#pragma once

#include <cstdint>
#include <type_traits>
#include <utility>

#include <nppbatch/detail/device/gather.cuh>
#include <nppbatch/detail/device/host_agents.hpp>
#include <nppbatch/detail/device/ops/mapper.hpp>
#include <nppbatch/detail/device/ops/variants.hpp>
#include <nppbatch/detail/job/typed_jobs.hpp>

// The user's operations as functors, kernels and jobs; see custom.cuh.
namespace nppbatch::detail {

template <class T, class Operation, class Argument, class Result>
class CustomReducer : public Reducer<T> {
 public:
  using Partial = decltype(std::declval<const Operation&>().identity());
  static_assert(sizeof(Partial) <= max_partial_bytes - max_partial_alignment &&
                    alignof(Partial) <= max_partial_alignment,
                "nppbatch: a partial result has at most 256 bytes, and is aligned to at most 16");

  NPPBATCH_HOST_DEVICE explicit CustomReducer(const Parameters& parameters)
      : operation_(parameters.scalar<Operation>(is_present<Argument> ? 2 : 1)) {
    if constexpr (is_present<Argument>) {
      argument_ = *reinterpret_cast<const Argument*>(parameters.word[1]);
    }
  }

  NPPBATCH_HOST_DEVICE Partial identity() const { return operation_.identity(); }

  template <int N>
  NPPBATCH_HOST_DEVICE void absorb(Partial& total, const Chunk<N, T>& chunk,
                                   std::int64_t first) const {
    NPPBATCH_UNROLL
    for (int i = 0; i < N; ++i) {
      if constexpr (is_present<Argument>) {
        total = combine(total, operation_.map(chunk.a[i], first + i, argument_));
      } else {
        total = combine(total, operation_.map(chunk.a[i], first + i));
      }
    }
  }

  NPPBATCH_HOST_DEVICE Partial combine(const Partial& a, const Partial& b) const {
    return operation_.combine(a, b);
  }

  NPPBATCH_HOST_DEVICE void finish(const Partial& total, const Parameters& out) const {
    out.store<Result>(0, operation_.finish(total, static_cast<std::int64_t>(out.count)));
  }

 private:
  Operation operation_;
  Argument argument_{};
};

template <class Operation, class Result, class... In>
struct CustomMapper : Mapper<Result, In...> {
  NPPBATCH_HOST_DEVICE explicit CustomMapper(const Parameters& parameters)
      : operation(parameters.scalar<Operation>(1)) {}
  NPPBATCH_HOST_DEVICE Result operator()(In... inputs) const { return operation(inputs...); }

  Operation operation;
};

/// Launches through the CUDA runtime of the user's file, which alone knows its kernels if that file
/// is linked with the static one.
inline int launch_custom(const void* kernel, std::uint32_t blocks, const Launch& argument,
                         void* stream) {
  void* arguments[] = {const_cast<Launch*>(&argument)};
  const cudaError_t status = cudaLaunchKernel(kernel, blocks, tuning::block_threads, arguments, 0,
                                              static_cast<cudaStream_t>(stream));
  if (status != cudaSuccess) static_cast<void>(cudaGetLastError());
  return status;
}

/// Adds a kernel to a graph in the same way. Graphs are the driver's, so all runtimes share them.
inline int add_custom_node(void* node, void* graph, const void* dependencies, std::uint64_t count,
                           const void* parameters) {
  const cudaError_t status =
      cudaGraphAddKernelNode(static_cast<cudaGraphNode_t*>(node), static_cast<cudaGraph_t>(graph),
                             static_cast<const cudaGraphNode_t*>(dependencies), count,
                             static_cast<const cudaKernelNodeParams*>(parameters));
  if (status != cudaSuccess) static_cast<void>(cudaGetLastError());
  return status;
}

template <class F>
const Kernel* custom_kernel() {
  static const Kernel kernel = [] {
    Kernel both{};
    if constexpr (is_gathered<F>) {
      both = host::gather_map_kernel_of<typename F::Functor>();
      both.device.any = gpu::entry_of(gpu::gather_map_kernel<typename F::Functor>);
    } else if constexpr (is_mapper<F>) {
      both = host::kernel_of<F>();
      both.device.any = gpu::entry_of(gpu::map_kernel<F>);
    } else {
      both = host::kernel_of<F>();
      both.device.any = gpu::entry_of(gpu::reduce_kernel<F, gpu::Reach::any>);
    }
    both.device.launch = launch_custom;
    both.device.add_node = add_custom_node;
    return both;
  }();
  return &kernel;
}

template <class T>
constexpr Word entry_word() {
  static_assert(std::is_trivially_copyable_v<T>, "nppbatch: elements and results are plain values");
  return {Role::unused, type_of<T>, alignof(T), sizeof(T)};
}

template <class T>
constexpr Word element_word() {
  static_assert(vector_bytes % sizeof(T) == 0, "nppbatch: an element has 1, 2, 4, 8 or 16 bytes");
  return entry_word<T>();
}

template <std::size_t room, class Operation>
void add_operation(JobBuilder& builder, const Operation& operation) {
  static_assert(
      std::is_trivially_copyable_v<Operation> && std::is_default_constructible_v<Operation>,
      "nppbatch: an operation is a trivially copyable struct with a default constructor");
  static_assert(
      sizeof(Operation) <= room,
      "nppbatch: this operation holds too much; keep its data on the device, behind a pointer");
  if constexpr (!std::is_empty_v<Operation>)
    builder.scalar(&operation, sizeof operation, Type::none);
}

template <class T, class Operation, class Argument, class Out>
Job custom_reduction(const View<T>& input, const Operation& operation, const Argument* per_item,
                     Out* out) {
  using F = CustomReducer<std::remove_cv_t<T>, Operation, Argument, Out>;
  Job job{};
  JobBuilder builder(job, Op::custom);
  builder.view(Role::input, input.operand(), element_word<T>()).mask();
  builder.array(Role::result, out, entry_word<Out>());
  if constexpr (is_present<Argument>)
    builder.array(Role::argument, per_item, entry_word<Argument>());
  add_operation<16>(builder, operation);
  job.detail.form.kernel = builder.masked() ? custom_kernel<Masked<F>>() : custom_kernel<F>();
  return job;
}

template <class Operation, class Out, class... In>
Job custom_map(const Operation& operation, const View<Out>& out, const View<In>&... inputs) {
  static_assert(!std::is_const_v<Out>, "nppbatch: an output cannot be const");
  Job job{};
  JobBuilder builder(job, Op::custom);
  (builder.view(Role::input, inputs.operand(), element_word<In>()), ...);
  builder.view(Role::output, out.operand(), element_word<Out>()).finish(/*pointwise=*/true);
  add_operation<24>(builder, operation);
  using F = CustomMapper<Operation, Out, std::remove_cv_t<In>...>;
  job.detail.form.kernel =
      maps_by_gathering(job.detail.form) ? custom_kernel<Gathered<F>>() : custom_kernel<F>();
  return job;
}

}  // namespace nppbatch::detail
