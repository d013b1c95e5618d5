#include "bench/npp_threads.hpp"

#include <exception>
#include <string>
#include <vector>

#include "bench/gpu.hpp"

namespace nppbatch::bench {
namespace {

struct Branch {
  OwnedStream stream;
  OwnedEvent end;
  DeviceMemory scratch;
};

/// Makes every `stride`-th call from `first` on.
void run_branch(const Branch& branch, const NppCalls& calls, std::size_t first, std::size_t stride,
                cudaEvent_t fork, NppStreamContext context) {
  context.hStream = branch.stream.get();
  const NppLane lane{context, static_cast<Npp8u*>(branch.scratch.get())};
  check_cuda(cudaSetDevice(context.nCudaDeviceId), "cudaSetDevice");
  check_cuda(cudaStreamWaitEvent(context.hStream, fork, 0), "cudaStreamWaitEvent");
  for (std::size_t call = first; call < calls.count; call += stride) calls.make(call, lane);
  check_cuda(cudaEventRecord(branch.end.get(), context.hStream), "cudaEventRecord");
}

}  // namespace

Contender npp_threads(const NppCalls& calls, int threads, std::size_t streams,
                      const NppStreamContext& context) {
  std::vector<Branch> branches(streams);
  for (Branch& branch : branches) {
    branch = {make_stream(), make_event(), allocate_device(calls.scratch_bytes)};
  }
  const OwnedEvent fork = make_event();
  return {std::to_string(streams) + " streams", [=] {
            check_cuda(cudaEventRecord(fork.get(), context.hStream), "cudaEventRecord");
            std::exception_ptr failure;
#pragma omp parallel for num_threads(threads) schedule(static, 1)
            for (std::size_t i = 0; i < streams; ++i) {
              try {
                run_branch(branches[i], calls, i, streams, fork.get(), context);
              } catch (...) {
#pragma omp critical
                failure = std::current_exception();
              }
            }
            if (failure) std::rethrow_exception(failure);
            for (const Branch& branch : branches) {
              check_cuda(cudaStreamWaitEvent(context.hStream, branch.end.get(), 0),
                         "cudaStreamWaitEvent");
            }
          }};
}

}  // namespace nppbatch::bench
