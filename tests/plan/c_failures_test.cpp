// A program in C, with each allocation on the host failed in turn.

#include <gtest/gtest.h>
#include <nppbatch/nppbatch.h>

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>

#include "tests/support/host_heap.hpp"

namespace nppbatch::test {
namespace {

constexpr int frames = 8, side = 4, pixels = side * side;

struct Memory {
  float frame[frames][pixels], reused[pixels], blurred[pixels];
  std::uint8_t label_image[pixels];
  float sums[frames], medians[frames], label_sums[frames], total[pixels];
  nppbatch_peak peaks[frames];
};

/// A function that meets the shortage must say so, and work when it is called again.
class Program {
 public:
  Program(std::size_t n, bool lasts) { shortage_.emplace(n, lasts); }

  /// Returns whether it met the shortage.
  bool run() {
    nppbatch_options options;
    step([&] { return nppbatch_options_init(&options); });
    options.backend = NPPBATCH_BACKEND_CPU;
    options.log_level = NPPBATCH_LOG_TRACE;
    options.log = [](void* /*data*/, nppbatch_log_level /*level*/, const char* /*text*/) {};
    step([&] { return nppbatch_runtime_create(&options, &runtime_); });
    void *first = nullptr, *second = nullptr;
    for (void** memory : {&first, &second})
      step([&] { return nppbatch_runtime_allocate(runtime_, sizeof(Memory), -1, memory); });
    step([&] { return nppbatch_batch_create(&batch_); });
    record(*static_cast<Memory*>(first));

    check(first, [&] { return nppbatch_runtime_run(runtime_, batch_, nullptr, automatic); });
    nppbatch_plan* plan = nullptr;
    step([&] { return nppbatch_plan_create(runtime_, batch_, automatic, &plan); });
    const nppbatch_move move{first, second, sizeof(Memory)};
    step([&] { return nppbatch_plan_rebind(plan, &move, 1); });
    check(second, [&] { return nppbatch_plan_launch(plan, nullptr); });
    char text[64];
    step([&] { return nppbatch_plan_explain(plan, text, sizeof text, nullptr); });
    right_ = right_ && std::string_view(text).find("56 jobs") == 0;
    step([&] { return nppbatch_batch_add(batch_, "no_such_operation", nullptr, 0); },
         NPPBATCH_INVALID_ARGUMENT);

    step([&] { return nppbatch_runtime_free(runtime_, first); });
    nppbatch_plan_destroy(plan);
    nppbatch_batch_destroy(batch_);
    nppbatch_runtime_destroy(runtime_);
    const bool met = !shortage_ || shortage_->met();
    shortage_.reset();
    EXPECT_TRUE(right_);
    return met;
  }

 private:
  static constexpr nppbatch_strategy automatic = NPPBATCH_STRATEGY_AUTOMATIC;
  using Arguments = std::initializer_list<nppbatch_argument>;

  template <class Call>
  void step(Call call, nppbatch_status wanted = NPPBATCH_OK) {
    const nppbatch_status status = call();
    if (status == wanted) return;
    const bool met = shortage_ && shortage_->met();
    shortage_.reset();
    EXPECT_TRUE(met);
    EXPECT_EQ(status, NPPBATCH_OUT_OF_MEMORY);
    EXPECT_STREQ(nppbatch_last_message(), "out of host memory");
    EXPECT_EQ(call(), wanted) << nppbatch_last_message();
  }

  void add(const char* name, Arguments given) {
    step([&] { return nppbatch_batch_add(batch_, name, given.begin(), given.size()); });
  }

  void call(const char* name, Arguments given) {
    step([&] { return nppbatch_batch_call(batch_, name, given.begin(), given.size()); });
  }

  void record(Memory& m) {
    const auto floats = [](float* data) { return nppbatch_arg_array(data, NPPBATCH_TYPE_FLOAT); };
    const auto pointer = nppbatch_arg_pointer;
    const auto view = nppbatch_arg_view;
    const nppbatch_argument length = nppbatch_arg_integer(pixels),
                            size = nppbatch_arg_size(side, side),
                            step_bytes = nppbatch_arg_integer(side * sizeof(float));
    const auto picture = [](float* data) {
      return nppbatch_image(data, NPPBATCH_TYPE_FLOAT, side * sizeof(float), side, side, 1);
    };
    const nppbatch_view reused = picture(m.reused), blurred = picture(m.blurred);
    nppbatch_view parts = reused;
    parts.layout = NPPBATCH_LAYOUT_LABELS;
    parts.shapes = m.label_image;
    parts.shapes_type = NPPBATCH_TYPE_UINT8;
    parts.shapes_pitch = side;
    parts.count = 1;
    for (int i = 0; i < frames; ++i) {
      call("nppiMulC_32f_C1R_Ctx", {pointer(m.frame[i]), step_bytes, nppbatch_arg_real(2),
                                    pointer(m.reused), step_bytes, size});
      call("nppsSum_32f_Ctx", {pointer(m.reused), length, pointer(m.sums + i)});
      call("nppsAdd_32f_I_Ctx", {pointer(m.reused), pointer(m.total), length});
      add("sum", {view(&parts), floats(m.label_sums + i)});
      add("dilate", {view(&reused), nppbatch_arg_size(3, 3), view(&blurred)});
      add("median", {view(&blurred), floats(m.medians + i)});
      add("match_peak", {view(&blurred), view(&reused), pointer(m.peaks + i)});
    }
    step([&] { return nppbatch_batch_declare(batch_, NPPBATCH_CLAUSE_TEMPORARY, &blurred); });
  }

  /// Frame i is all i + 1, and its first row is the one label.
  template <class Call>
  void check(void* memory, Call run) {
    Memory& m = *static_cast<Memory*>(memory);
    step([&] {
      m = {};
      for (int i = 0; i < frames; ++i) std::fill_n(m.frame[i], pixels, i + 1);
      std::fill_n(m.label_image, side, 1);
      return run();
    });
    for (int i = 0; i < frames; ++i) {
      const auto value = static_cast<float>(2 * (i + 1));
      right_ = right_ && m.sums[i] == value * pixels && m.label_sums[i] == value * side &&
               m.medians[i] == value;
    }
    right_ = right_ && std::count(m.total, m.total + pixels, frames * (frames + 1)) == pixels;
  }

  std::optional<HostShortage> shortage_;
  nppbatch_runtime* runtime_ = nullptr;
  nppbatch_batch* batch_ = nullptr;
  bool right_ = true;  ///< Kept for later, since a failed assertion allocates.
};

TEST(CFailures, AnyAllocationMayFailAndSoMayAllAfterIt) {
  for (const bool lasts : {false, true}) {
    std::size_t n = 1;
    for (; !HasFailure(); ++n) {
      SCOPED_TRACE(testing::Message() << "failure " << n << (lasts ? ", which lasts" : ""));
      const std::size_t blocks = live_host_blocks();
      if (!Program(n, lasts).run()) break;
      if (live_host_blocks() <= blocks) continue;
      // What is kept for the whole process is allocated only once.
      const std::size_t then = live_host_blocks();
      Program(n, lasts).run();
      EXPECT_LE(live_host_blocks(), then) << "host memory leaked";
    }
    EXPECT_GT(n, 100U);
  }
}

}  // namespace
}  // namespace nppbatch::test
