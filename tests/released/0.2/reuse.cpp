// Memory that each iteration of a loop reuses: temporaries, overwrites and relocatable tasks.

#include <cstring>

#include "check.hpp"

namespace {

constexpr int n = 16;

npb::Task set_bytes(const npb::Footprint& footprint, Byte* data, int value) {
  const auto body = [=](const npb::Lane& lane) {
    CHECK(cudaMemsetAsync(lane.address(data), value, n, lane.stream()) == cudaSuccess);
  };
  return npb::task(footprint, body).relocatable().on_cpu([=] { std::memset(data, value, n); });
}

void loop(npb::Runtime& given) {
  for (const bool generous : {false, true}) {
    npb::Options options;
    options.backend = given.backend();
    options.allow_capture = generous;
    options.max_renamed_bytes = generous ? 1 << 20 : 0;
    npb::Runtime runtime(options);
    auto reused = runtime.allocate<Byte>(n);
    Byte* const y = reused.data();
    const auto view = npb::signal(reused);
    for (const int form : {0, 1, 2}) {
      auto sums = runtime.upload(std::vector<int>(6));
      int* sum = sums.data();
      npb::Batch batch;
      if (form == 1) batch.temporary(y, n);
      if (form == 2) batch.temporary(view);
      int value = 0;
      for (const npb::Footprint& footprint :
           {npb::overwrites(y, n), npb::overwrites(view), npb::independent().overwrites(y, n),
            npb::independent().overwrites(view)}) {
        batch.add(set_bytes(footprint, y, ++value));
        batch.add(npb::sum(view, sum++));
      }
      batch.call<nppsSet_8u_Ctx>(5, y, n).overwrites(y, n);
      batch.add(npb::sum(view, sum++));
      batch.call<nppsSet_8u_Ctx>(6, y, n).overwrites(view);
      batch.add(npb::sum(view, sum));
      CHECK(batch.size() == 12);  // A temporary is no job.

      const npb::Plan plan = runtime.plan(batch);
      plan.launch(nullptr).wait();
      CHECK(holds(sums, {n, 2 * n, 3 * n, 4 * n, 5 * n, 6 * n}));
      CHECK(form != 0 || holds(reused, std::vector<Byte>(n, 6)));
      CHECK(generous || plan.summary().versions == 0);
    }
  }
}

void rebound_task(npb::Runtime& runtime) {
  if (!on_gpu(runtime)) return;  // The CPU backend moves no task's memory.
  const std::vector<Byte> zeros(n);
  auto front = runtime.upload(zeros), back = runtime.upload(zeros);
  npb::Batch batch;
  batch.add(set_bytes(npb::writes(front.data(), n), front.data(), 7));
  npb::Plan plan = runtime.plan(batch);
  plan.rebind({npb::Move(front.data(), back.data(), n)});
  plan.launch(nullptr).wait();
  CHECK(holds(front, zeros) && holds(back, std::vector<Byte>(n, 7)));
}

}  // namespace

int main() { return run_parts({loop, rebound_task}); }
