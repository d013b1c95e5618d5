#include "runtime/npp/invoke.hpp"

#include <algorithm>
#include <cstddef>

#include <nppbatch/detail/job/operand.hpp>

#include "runtime/npp/owned_arguments.hpp"

namespace nppbatch::detail::npp {
namespace {

/// Lays buffers end to end, since a lane gives only one block at a time.
class ScratchCarver {
 public:
  explicit ScratchCarver(std::uint64_t* arguments) : arguments_(arguments) {}

  void add(int word, std::size_t bytes) {
    // NPP refuses a null buffer even where it needs no bytes. The upper limit is only there to
    // keep the sum from wrapping: no allocation of that size succeeds.
    constexpr std::size_t alignment = 256, limit = std::size_t{1} << 56;
    words_[count_++] = word;
    arguments_[word] = total_;
    total_ += (std::clamp<std::size_t>(bytes, 1, limit) + alignment - 1) / alignment * alignment;
  }

  void place(const Lane& lane) const {
    if (count_ == 0) return;
    const std::uint64_t base = address_of(lane.scratch(total_));
    for (int i = 0; i < count_; ++i) arguments_[words_[i]] += base;
  }

 private:
  std::uint64_t* arguments_;
  int words_[max_call_words];
  int count_ = 0;
  std::size_t total_ = 0;
};

}  // namespace

int invoke(const Binding& binding, std::uint64_t* arguments, Slice<const jobs::NamedScratch> named,
           const Lane& lane) try {
  ScratchCarver carver(arguments);
  std::size_t bytes = 0;
  for (const SizeQuery& query : binding.size_queries) {
    if (const int status = query.measure(arguments, lane.context(), bytes); status < 0) {
      return status;
    }
    carver.add(query.buffer_word, bytes);
  }
  for (const jobs::NamedScratch& scratch : named) {
    if (const int status = scratch.size.measure(lane.context(), bytes); status < 0) return status;
    carver.add(scratch.word, bytes);
  }
  carver.place(lane);
  return binding.symbol.callee()(arguments, lane.context());
} catch (const NppStatus status) {
  // NPP throws its statuses internally, and the histograms' size queries let them out.
  return status;
}

int invoke(const jobs::Recording& recording, const jobs::Opaque& call, const Lane& lane) try {
  if (call.skipped) return NPP_SUCCESS;
  const Binding& binding = Binding::of(*call.function);
  if (call.copied == 0 && call.scratch.size == 0 && binding.scratch == 0)
    return binding.symbol.callee()(recording.arguments_of(call).data(), lane.context());
  std::uint64_t words[max_call_words];
  resolve(*binding.symbol.signature, recording.arguments_of(call).data(), call.copied, words);
  return invoke(binding, words, recording.scratch_of(call), lane);
} catch (const NppStatus status) {
  return status;
}

bool list_scratch(Slice<const jobs::NamedScratch> named, const NppStreamContext& context,
                  std::vector<std::uint64_t>& words) try {
  for (const jobs::NamedScratch& scratch : named) {
    std::size_t bytes = 0;
    if (scratch.size.measure(context, bytes) < 0) return false;
    words.insert(words.end(), {static_cast<std::uint64_t>(scratch.word), bytes});
  }
  return true;
} catch (const NppStatus /*status*/) {
  return false;
}

}  // namespace nppbatch::detail::npp
