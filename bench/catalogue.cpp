// The bandwidth of every kernel: the groups `catalogue/` and `families/`.

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "bench/catalogue_job.hpp"
#include "bench/family_cases.hpp"
#include "bench/gpu_workload.hpp"

namespace nppbatch::bench {
namespace {

constexpr std::size_t gibibyte = std::size_t{1} << 30;

/// Room for the views of any case, refilled only when the type changes.
class Slab {
 public:
  static constexpr std::size_t bytes = gibibyte + gibibyte / 8;

  std::byte* data() const { return static_cast<std::byte*>(memory_.get()); }

  std::byte* filled(Pattern pattern, std::uint64_t seed, cudaStream_t stream) {
    if (pattern.keep != pattern_.keep || pattern.set != pattern_.set)
      fill_random(data(), bytes, pattern, seed, stream);
    pattern_ = pattern;
    return data();
  }

 private:
  DeviceMemory memory_ = allocate_device(bytes);
  Pattern pattern_{0, 0};
};

/// One group of cases.
struct Sweep {
  std::map<std::string, CatalogueCase> cases;
  std::size_t total_bytes;  ///< That each moves.
  std::size_t least_samples;
};

class Catalogue final : public Workload {
 public:
  Catalogue(Gpu& gpu, const Sweep& sweep) : gpu_(gpu), sweep_(sweep) {}

  Forms forms(const std::string& contender) override {
    if (contender == "floor/read") return floor(0);
    if (contender == "floor/copy") return floor(sweep_.total_bytes / 2);
    lay_out(sweep_.cases.at(contender));
    Batch batch;
    case_.record(batch, addresses_, count_);
    Contender made = launcher(gpu_.runtime.plan(batch), gpu_.stream);
    made.counters = {{"elementwise", case_.arrays.back().role == Role::result ? 0 : 1}};
    made.least_samples = sweep_.least_samples;
    launch_ = made.enqueue;
    return {made};
  }

  void wait() override { synchronize(gpu_.stream); }

  // Only one item is checked, so only it is poisoned.
  void poison() override {
    for (std::size_t i = 0; i < case_.arrays.size(); ++i) {
      const Array& array = case_.arrays[i];
      if (!array.is_written()) continue;
      check_cuda(cudaMemsetAsync(checked_item(i), array.poison_byte(), array.stride, gpu_.stream),
                 "cudaMemsetAsync");
    }
  }

  // Against the CPU backend.
  void check() override {
    const std::vector<Array>& arrays = case_.arrays;
    // The timed launches went on accumulating.
    if (arrays.back().role == Role::update) {
      poison();
      launch_();
    }
    HostArrays alone(case_, 1);
    for (std::size_t i = 0; i < arrays.size(); ++i) {
      if (!arrays[i].is_written() && arrays[i].stride != 0)
        copy_bytes(alone.addresses[i], checked_item(i), arrays[i].stride, gpu_.stream);
    }
    Batch batch;
    case_.record(batch, alone.addresses, 1);
    cpu_.run(batch);

    for (std::size_t i = 0; i < arrays.size(); ++i) {
      const Array& array = arrays[i];
      if (!array.is_written()) continue;
      copy_bytes(expected_.get(), alone.addresses[i], array.stride, gpu_.stream);
      verify({"argument " + std::to_string(i), array.type, array.stride, checked_item(i),
              expected_.get(), 1e-4, case_.absolute_error},
             gpu_.stream);
    }
  }

  std::size_t bytes() const override { return bytes_; }

 private:
  Forms floor(std::size_t written) {
    case_ = {};
    bytes_ = sweep_.total_bytes;
    const void* input = inputs_[0].filled({}, 0, gpu_.stream);
    return floor_forms({input, bytes_ - written, written}, gpu_.stream);
  }

  void lay_out(const CatalogueCase& entry) {
    case_ = entry;
    count_ = entry.count_for(sweep_.total_bytes, Slab::bytes);
    bytes_ = count_ * entry.item_bytes();

    addresses_.clear();
    std::byte* free = outputs_.data();
    std::size_t inputs = 0;
    for (const Array& array : entry.arrays) {
      if (array.table != nullptr) {
        addresses_.push_back(loaded(array.table));
      } else if (array.is_written() || array.role == Role::unused) {
        addresses_.push_back(free);
        free += (count_ * array.stride / 256 + 1) * 256;
      } else {
        const std::size_t slab = array.role == Role::input ? inputs++ : inputs_.size() - 1;
        addresses_.push_back(inputs_.at(slab).filled(array.pattern, slab, gpu_.stream));
      }
    }
  }

  /// A table for more items begins with the one for fewer.
  std::byte* loaded(Table table) {
    auto& [count, memory] = tables_[table];
    if (count < count_) {
      const std::vector<std::int32_t> words = table(count_);
      memory = allocate_device(words.size() * sizeof(words[0]));
      copy_bytes(memory.get(), words.data(), words.size() * sizeof(words[0]), gpu_.stream);
      count = count_;
    }
    return static_cast<std::byte*>(memory.get());
  }

  std::byte* checked_item(std::size_t array) const {
    return addresses_[array] + case_.checked_item(count_) * case_.arrays[array].stride;
  }

  Gpu& gpu_;
  const Sweep& sweep_;
  Runtime cpu_{Backend::cpu};
  std::array<Slab, 3> inputs_;  ///< The last is for a mask, or for a value for each item.
  Slab outputs_;
  std::map<Table, std::pair<std::size_t, DeviceMemory>> tables_;
  DeviceMemory expected_ = allocate_device(4 << 20);

  CatalogueCase case_;
  Addresses addresses_;
  std::size_t count_ = 0, bytes_ = 0;
  std::function<void()> launch_;
};

void add_group(Suite& suite, const std::string& group, const Cases& cases, Sweep settings,
               double share) {
  const auto sweep = std::make_shared<Sweep>(std::move(settings));
  Names names;
  for (const CatalogueCase& entry : cases)
    sweep->cases.emplace(names.emplace_back(entry.name), entry);
  const Factory make = [&suite, sweep] { return std::make_unique<Catalogue>(suite.gpu(), *sweep); };
  suite.add(group, {"floor/read", "floor/copy"}, make);
  suite.add(group, names, make, share);
}

}  // namespace

void add_catalogue(Suite& suite) {
  // With over a thousand cases, each gets only a dozen samples.
  add_group(suite, "catalogue", catalogue_cases(), {{}, gibibyte, 5}, 0.15);
  // These are more and slower, and are held to no bound that would need a precise time.
  add_group(suite, "families", family_cases(), {{}, family_bytes, 3}, 0.01);
}

}  // namespace nppbatch::bench
