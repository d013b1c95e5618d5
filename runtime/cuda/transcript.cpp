#include "runtime/cuda/transcript.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <string_view>
#include <type_traits>

#include "runtime/cuda/devices.hpp"
#include "runtime/jobs/regions.hpp"
#include "runtime/npp/invoke.hpp"
#include "runtime/plan/mapping_cache.hpp"

namespace nppbatch::detail::cuda {
namespace {

/// Each list begins with its length, so that no two batches read alike.
class Transcriber {
 public:
  Transcriber(Driver& driver, Transcript& words)
      : driver_(driver), mappings_(driver), words_(words) {}

  template <class List>
  void add_list(const List& values) {
    words_.push_back(values.size());
    add_bytes(values.data(), values.size());
  }

  bool add_call(const jobs::Recording& recording, const jobs::Opaque& call,
                const DeviceInfo& device) {
    const Slice<const std::uint64_t> arguments = recording.arguments_of(call);
    words_.push_back(address_of(call.function));
    add_list(arguments);
    add_list(recording.pointers_of(call));
    for (const std::uint16_t word : recording.pointers_of(call))
      add_allocation(arguments[word], word);
    const std::size_t length = words_.size();
    words_.push_back(0);
    if (call.scratch.size != 0 &&
        !npp::list_scratch(recording.scratch_of(call), make_context(device, nullptr, 0), words_))
      return false;
    words_[length] = words_.size() - length;
    return true;
  }

  /// Of a transfer, or a job that runs as its NPP equivalent.
  bool add_operands(const Form& form, const Record& record) {
    for (std::uint32_t i = 0; i < max_words && jobs::is_pointer(form.word[i].role); ++i) {
      if (record.word[i] != 0 && add_allocation(record.word[i], i) == plan::MemoryKind::pageable)
        return false;
    }
    return true;
  }

 private:
  template <class T>
  void add_bytes(const T* values, std::size_t count) {
    static_assert(std::has_unique_object_representations_v<T> ||
                  std::is_same_v<T, kernels::ImageProgram>);
    if (count == 0) return;
    const std::size_t first = words_.size(), bytes = count * sizeof(T);
    words_.resize(first + (bytes + sizeof(std::uint64_t) - 1) / sizeof(std::uint64_t));
    std::memcpy(&words_[first], values, bytes);
  }

  /// A kernel takes only an address, but the node of a copy or a memset may hold on to the
  /// allocation that was there when its graph was built.
  plan::MemoryKind add_allocation(std::uint64_t pointer, std::uint32_t argument) {
    const plan::Mapping& mapping = mappings_.locate({pointer, pointer + 1}, argument);
    Allocation& last = recent_[argument % recent_.size()];
    if (last.begin != mapping.range.begin)
      last = {mapping.range.begin, driver_.allocation_at(pointer)};
    words_.push_back(last.id);
    return mapping.kind;
  }

  struct Allocation {
    std::uint64_t begin, id;
  };

  Driver& driver_;
  plan::MappingCache mappings_;
  std::array<Allocation, 16> recent_{};  ///< By argument.
  Transcript& words_;
};

}  // namespace

bool transcribe(const jobs::Recording& recording, const plan::Analysis& analysis, Strategy strategy,
                const std::vector<DeviceInfo>& devices, Driver& driver, Transcript& transcript) {
  const Array<plan::Site>& sites = analysis.sites;
  if (!std::all_of(recording.opaques.begin(), recording.opaques.end(),
                   [](const jobs::Opaque& job) { return job.is_npps_own(); }) ||
      !std::all_of(sites.begin(), sites.end(), [](const plan::Site& site) {
        return site.restraint == plan::Restraint::none;
      })) {
    return false;
  }
  transcript.assign(1, static_cast<std::uint64_t>(strategy));
  Transcriber transcriber(driver, transcript);
  transcriber.add_list(recording.records);
  transcriber.add_list(recording.forms);
  transcriber.add_list(recording.images().programs);
  transcriber.add_list(recording.images().program_of);
  transcriber.add_list(recording.images().arguments);
  transcriber.add_list(recording.images().call_of);
  transcriber.add_list(sites);
  // These stand for the footprints and temporaries too. And the same addresses need another order
  // once they are mapped to one memory.
  transcriber.add_list(analysis.wave);
  transcriber.add_list(analysis.links);
  transcriber.add_list(analysis.renamed);
  transcriber.add_list(analysis.write_backs);
  for (std::size_t job = 0; job < sites.size(); ++job) {
    if (sites[job].route == plan::Route::kernel) continue;
    const bool replayable =
        sites[job].route == plan::Route::opaque
            ? transcriber.add_call(recording, recording.opaque_of(job), devices[sites[job].device])
            : transcriber.add_operands(recording.form_of(job), recording.records[job]);
    if (!replayable) return false;
  }
  return true;
}

std::uint64_t hash_of(const Transcript& transcript) {
  return std::hash<std::string_view>()({reinterpret_cast<const char*>(transcript.data()),
                                        transcript.size() * sizeof(std::uint64_t)});
}

}  // namespace nppbatch::detail::cuda
