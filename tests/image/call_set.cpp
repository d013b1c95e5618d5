#include "tests/image/call_set.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <stdexcept>

#include <nppbatch/batch.hpp>
#include <nppbatch/detail/call/name.hpp>

namespace nppbatch::test {
namespace {

using namespace detail;
using npp::Recipe;

constexpr std::size_t alignment = 256;

int small_trials_of(const npp::Binding& function) {
  if (function.interface.meaning.recipe >= Recipe::gauss) return 36;
  if (function.interface.meaning.recipe >= Recipe::resize) return 72;
  return function.layout.scale != npp::no_parameter ? 36 : 12;
}

std::string text_of(const std::uint8_t* element, Type type) {
  std::uint32_t bits = 0;
  std::memcpy(&bits, element, facts_of(type).bytes);
  char text[48];
  std::snprintf(text, sizeof text, type == Type::f32 ? "0x%x (%.9g)" : "0x%x", bits,
                kernels::as_float(bits));
  return text;
}

}  // namespace

std::vector<const npp::Binding*> CallSet::functions() {
  std::vector<const npp::Binding*> all = npp::image_bindings();
  const auto matches = [](const npp::Binding* function) {
    return function->interface.meaning.recipe >= Recipe::correlation;
  };
  all.erase(std::remove_if(all.begin(), all.end(), matches), all.end());
  return all;
}

CallSet::CallSet(const npp::Binding& function, Sizes sizes, bool only_fused) : function_(function) {
  const Recipe recipe = function.interface.meaning.recipe;
  // A colour's rounding shows in only one pixel of thousands.
  const bool colors = recipe >= Recipe::from_yuv && recipe <= Recipe::to_jpeg;
  const int small = small_trials_of(function), large = sizes == Sizes::small ? 0 : small / 6;
  for (int number = 0; number < small + large; ++number) {
    Placed& placed =
        trials_.emplace_back(function, number, (number < small ? 1 : 7) * (colors ? 3 : 1));
    if (only_fused && !is_fused(placed)) {
      trials_.pop_back();
      continue;
    }
    placed.offset = initial_.size();
    initial_.insert(initial_.end(), placed.trial.memory.begin(), placed.trial.memory.end());
    initial_.resize(ceil_div(initial_.size(), alignment) * alignment);
  }
}

void CallSet::record(Placed& placed, const std::uint8_t* base, Batch& batch) const {
  record_call(batch.recording(), function_,
              {placed.trial.arguments(base + placed.offset), nullptr, 0});
}

bool CallSet::is_fused(Placed& placed) const {
  Batch batch;
  record(placed, reinterpret_cast<const std::uint8_t*>(alignment), batch);
  const jobs::Recording& recording = batch.recording();
  return recording.form_of(0).op == Op::image && function_.image->npp_is_right(recording, 0);
}

CallSet::Bytes CallSet::run_npp(Runtime& runtime, std::vector<int>* statuses) {
  Buffer<std::uint8_t> memory = runtime.upload(initial_);
  const NppStreamContext context = runtime.context(cudaStreamPerThread);
  for (Placed& placed : trials_) {
    const int status =
        function_.symbol.callee()(placed.trial.arguments(memory.data() + placed.offset), context);
    if (statuses != nullptr) {
      statuses->push_back(status);
    } else if (status != NPP_SUCCESS) {
      throw std::runtime_error(std::string(function_.name) + " returns " + std::to_string(status) +
                               " for" + placed.trial.describe());
    }
  }
  return comparable(memory.download(cudaStreamPerThread));
}

CallSet::Bytes CallSet::run_batch(Runtime& runtime, Strategy strategy, bool together) {
  Buffer<std::uint8_t> memory = runtime.upload(initial_);
  Batch batch;
  for (Placed& placed : trials_) {
    record(placed, memory.data(), batch);
    if (together && &placed != &trials_.back()) continue;
    runtime.submit(batch, cudaStreamPerThread, strategy);
    batch.clear();
  }
  return comparable(memory.download(cudaStreamPerThread));
}

/// Makes all NaNs one, and the values alike that docs/npp-differences.md lists for these functions.
CallSet::Bytes CallSet::comparable(Bytes bytes) const {
  const auto named = [&](const char* part) { return includes(function_.name, part); };
  const auto replace = [&](std::size_t at, auto applies, auto with) {
    decltype(with) value;
    std::memcpy(&value, &bytes[at], sizeof value);
    if (applies(value)) std::memcpy(&bytes[at], &with, sizeof with);
  };
  const bool divides = named("nppiDiv") && named("_8u"),
             wraps = named("nppiSub_16s") || named("nppiSubC_16s");
  for (const Placed& placed : trials_) {
    for (const CallTrial::Slot& slot : placed.trial.slots) {
      if (!slot.written || !(slot.type == Type::f32 || divides || wraps)) continue;
      for (std::size_t at = placed.offset + slot.begin; at < placed.offset + slot.end;
           at += facts_of(slot.type).bytes) {
        if (slot.type == Type::f32)
          replace(
              at, [](float value) { return std::isnan(value); }, NAN);
        if (divides)
          replace(
              at, [](int value) { return value == 254; }, std::uint8_t{255});
        if (wraps)
          replace(
              at, [](int value) { return value == INT16_MIN; }, std::int16_t{INT16_MAX});
      }
    }
  }
  return bytes;
}

std::string CallSet::difference(const Bytes& expected, const Bytes& actual) const {
  const auto at = static_cast<std::size_t>(
      std::mismatch(expected.begin(), expected.end(), actual.begin()).first - expected.begin());
  for (const Placed& placed : trials_) {
    for (const CallTrial::Slot& slot : placed.trial.slots) {
      if (at < placed.offset + slot.begin || at >= placed.offset + slot.end) continue;
      const std::size_t element = at - at % facts_of(slot.type).bytes;
      return std::string(function_.name) + ", trial " + std::to_string(placed.number) + ":" +
             placed.trial.describe() + "\n  byte " + std::to_string(element - placed.offset) +
             ", of " + slot.name + ", was " + text_of(&initial_[element], slot.type) + " and is " +
             text_of(&actual[element], slot.type) + ", not " +
             text_of(&expected[element], slot.type);
    }
  }
  return at == expected.size() ? "" : std::string(function_.name) + " wrote between its trials";
}

std::uint64_t CallSet::digest_of(const Bytes& bytes) {
  std::uint64_t digest = 0xcbf29ce484222325;  // FNV-1a
  for (const std::uint8_t byte : bytes) digest = (digest ^ byte) * 0x100000001b3;
  return digest;
}

}  // namespace nppbatch::test
