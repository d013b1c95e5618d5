#include "python/src/batch.hpp"

#include <stdexcept>

#include <nppbatch/error.hpp>

#include "python/src/enqueue.hpp"
#include "runtime/jobs/wording.hpp"

namespace nppbatch::python {
namespace {

Strategy strategy_named(std::string_view name) {
  std::string names;
  for (int i = 0; i <= static_cast<int>(Strategy::fused); ++i) {
    const auto strategy = static_cast<Strategy>(i);
    if (to_string(strategy) == name) return strategy;
    detail::jobs::add_to_list(names, to_string(strategy));
  }
  throw InvalidArgument("argument `strategy`: it must be one of " + names);
}

}  // namespace

Submission OwningPlan::launch(nb::handle stream) const {
  return enqueue(site, loans, stream, false,
                 [this](Runtime&, Stream on) { return plan.launch(on); });
}

class OwningBatch::Reading {
 public:
  explicit Reading(OwningBatch& batch) : readers_(++batch.readers_) {}
  Reading(const Reading&) = delete;
  Reading& operator=(const Reading&) = delete;
  ~Reading() { --readers_; }

 private:
  int& readers_;
};

void OwningBatch::require_no_readers() const {
  if (readers_ != 0) throw std::runtime_error("a batch cannot change while a thread submits it");
}

void OwningBatch::append(const Work& work) {
  require_no_readers();
  if (nb::len(owners_) != 0 && work.site.device != site_.device) {
    throw InvalidArgument("these arrays are on " + device_name(work.site.device) +
                          ", but those of the batch are on " + device_name(site_.device));
  }
  site_.device = work.site.device;
  for (const Library* library : work.site.libraries) site_.follow(library);
  for (const Loan& loan : work.loans) {
    owners_.append(loan.owner);
    bytes_ += loan.bytes;
  }
  immutable_results_.insert(work.immutable_results.begin(), work.immutable_results.end());
  work.append_to(batch_);
}

void OwningBatch::temporary(nb::handle array) {
  Work work(immutable_results(), /*in_order=*/false);
  try {
    const Array memory = work.borrow(array, "array", true);
    if (!memory.is_packed()) wrong_value("it must be contiguous");
    append(work);
    batch_.temporary(static_cast<std::uint8_t*>(memory.pointer()), work.loans[0].bytes);
  } catch (const Mistake& mistake) {
    PyErr_Format(mistake.type, "temporary, argument `array`: %s", mistake.cause.c_str());
    throw nb::python_error();
  }
}

void OwningBatch::clear() {
  require_no_readers();
  batch_.clear();
  immutable_results_.clear();
  site_ = {};
  bytes_ = 0;
  // Work in flight may hold the old list.
  const nb::list released = std::exchange(owners_, nb::list());
}

Submission OwningBatch::submit(nb::handle stream, std::string_view strategy, bool wait) {
  const Strategy chosen = strategy_named(strategy);
  const Reading reading(*this);
  return enqueue(site_, {{owners_, bytes_}}, stream, wait, [&](Runtime& runtime, Stream on) {
    return wait ? runtime.run(batch_, on, chosen) : runtime.submit(batch_, on, chosen);
  });
}

OwningPlan OwningBatch::plan(std::string_view strategy) {
  const Strategy chosen = strategy_named(strategy);
  const Reading reading(*this);
  OwningPlan made{{}, site_, {{nb::tuple(owners_), bytes_}}};
  Runtime& runtime = Process::get().runtime(site_.device);
  {
    const WithoutGil unlocked;
    const DeviceScope scope(runtime, site_.device);
    made.plan = runtime.plan(batch_, chosen);
  }
  return made;
}

}  // namespace nppbatch::python
