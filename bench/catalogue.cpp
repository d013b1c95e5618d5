// The bandwidth of every kernel in the catalogue, each moving 1 GiB in all.

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "bench/catalogue_job.hpp"
#include "bench/gpu_workload.hpp"

namespace nppbatch::bench {
namespace {

using detail::Role;

constexpr std::size_t total_bytes = std::size_t{1} << 30;

// Finite as any floating-point type, so that the padding of an image compares equal.
constexpr int poison_byte = 0x5A;

bool is_read_only(Role role) { return role == Role::input || role == Role::mask; }

/// Room for the views of any case, refilled only when the type changes.
class Slab {
 public:
  void* data() const { return memory_.get(); }

  void* filled(Pattern pattern, std::uint64_t seed, cudaStream_t stream) {
    if (pattern.keep != pattern_.keep) fill_random(data(), bytes, pattern, seed, stream);
    pattern_ = pattern;
    return data();
  }

 private:
  static constexpr std::size_t bytes = total_bytes + total_bytes / 8;

  DeviceMemory memory_ = allocate_device(bytes);
  Pattern pattern_{0, 0};
};

class Catalogue final : public Workload {
 public:
  using Cases = std::map<std::string, CatalogueCase>;

  Catalogue(Gpu& gpu, const Cases& cases) : gpu_(gpu), cases_(cases) {}

  Forms forms(const std::string& contender) override {
    if (contender == "floor/read") return floor(0);
    if (contender == "floor/copy") return floor(total_bytes / 2);
    lay_out(cases_.at(contender));
    Batch batch;
    batch.add(job_of(case_, addresses_, count_));
    Contender made = launcher(gpu_.runtime.plan(batch), gpu_.stream);
    made.counters = {{"elementwise", arrays_.back().role == Role::result ? 0 : 1}};
    launch_ = made.enqueue;
    return {made};
  }

  void wait() override { synchronize(gpu_.stream); }

  // Only the last item is checked, so only it is poisoned. An accumulator starts from 0.
  void poison() override {
    for (std::size_t i = 0; i < arrays_.size(); ++i) {
      if (is_read_only(arrays_[i].role)) continue;
      const int byte = arrays_[i].role == Role::update ? 0 : poison_byte;
      check_cuda(cudaMemsetAsync(last_item(i), byte, arrays_[i].stride, gpu_.stream),
                 "cudaMemsetAsync");
    }
  }

  // Against the CPU backend, on a launch of its own, as the timed ones went on accumulating.
  void check() override {
    poison();
    std::vector<std::vector<std::byte>> copies;
    std::vector<void*> on_host;
    for (std::size_t i = 0; i < arrays_.size(); ++i) {
      on_host.push_back(copies.emplace_back(arrays_[i].stride).data());
      copy_bytes(on_host[i], last_item(i), arrays_[i].stride, gpu_.stream);
    }
    launch_();
    Batch batch;
    batch.add(job_of(case_, on_host, 1));
    cpu_.run(batch);

    // The terms of a complex dot product cancel, and leave their rounding errors.
    const double absolute = case_.key.op == detail::Op::dot ? 0.5 : 1e-5;
    for (std::size_t i = 0; i < arrays_.size(); ++i) {
      const Array& array = arrays_[i];
      if (is_read_only(array.role)) continue;
      copy_bytes(expected_.get(), on_host[i], array.stride, gpu_.stream);
      verify({"argument " + std::to_string(i), array.type, array.stride, last_item(i),
              expected_.get(), 1e-4, absolute},
             gpu_.stream);
    }
  }

  std::size_t bytes() const override { return bytes_; }

 private:
  Forms floor(std::size_t written) {
    arrays_.clear();
    bytes_ = total_bytes;
    const void* input = inputs_[0].filled({}, 0, gpu_.stream);
    return floor_forms({input, total_bytes - written, written}, gpu_.stream);
  }

  void lay_out(const CatalogueCase& entry) {
    case_ = entry;
    arrays_ = arrays_of(entry);
    std::size_t item_bytes = 0;
    for (const Array& array : arrays_) {
      item_bytes += array.item_bytes * (array.role == Role::update ? 2 : 1);
    }
    count_ = total_bytes / item_bytes;
    bytes_ = count_ * item_bytes;

    addresses_.clear();
    auto* free = static_cast<std::byte*>(outputs_.data());
    for (const Array& array : arrays_) {
      const std::size_t i = addresses_.size();
      if (array.role == Role::input) {
        addresses_.push_back(inputs_.at(i).filled(pattern_of(array.type), i, gpu_.stream));
      } else if (array.role == Role::mask) {
        addresses_.push_back(mask_.filled({0x0101010101010101, 0}, 2, gpu_.stream));
      } else {
        addresses_.push_back(free);
        free += (count_ * array.stride / 256 + 1) * 256;
      }
    }
  }

  void* last_item(std::size_t array) const {
    return static_cast<std::byte*>(addresses_[array]) + (count_ - 1) * arrays_[array].stride;
  }

  Gpu& gpu_;
  const Cases& cases_;
  Runtime cpu_{Backend::cpu};
  std::array<Slab, 2> inputs_;
  Slab mask_, outputs_;
  DeviceMemory expected_ = allocate_device(4 << 20);

  CatalogueCase case_{};
  std::vector<Array> arrays_;
  std::vector<void*> addresses_;
  std::size_t count_ = 0, bytes_ = 0;
  std::function<void()> launch_;
};

}  // namespace

void add_catalogue(Suite& suite) {
  const auto cases = std::make_shared<Catalogue::Cases>();
  Names names;
  for (const CatalogueCase& entry : catalogue_cases()) {
    cases->emplace(names.emplace_back(entry.name()), entry);
  }
  const Factory make = [&suite, cases] { return std::make_unique<Catalogue>(suite.gpu(), *cases); };
  suite.add("catalogue", {"floor/read", "floor/copy"}, make);
  // With over a thousand cases, each gets only a dozen samples.
  suite.add("catalogue", names, make, 0.15);
}

}  // namespace nppbatch::bench
