// The CPU backend in the child of a fork. No test here starts CUDA.
#include <gtest/gtest.h>
#include <omp.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <iterator>
#include <thread>
#include <vector>

#include <nppbatch/nppbatch.hpp>

namespace nppbatch::test {
namespace {

/// Small, large and very large jobs each take their own way to the threads.
bool gives_right_results(Runtime& runtime) {
  for (const int length : {100, 1 << 20, 1 << 24}) {
    std::vector<std::uint8_t> bytes(length);
    std::vector<int> counts(4);
    double total = 0;
    Batch batch;
    batch.add(fill(1, signal(bytes.data(), length)));
    batch.add(sum(signal(bytes.data(), length), &total));
    batch.add(histogram(rows(bytes.data(), 2, length / 2), 0, 2, 2, counts.data()));
    runtime.run(batch);
    if (total != length || counts != std::vector<int>{0, length / 2, 0, length / 2}) return false;
  }
  return true;
}

/// A team ends some time after the thread that led it. Unlike malloc, g++ 12's AddressSanitizer
/// does not take its locks round a fork, so a thread that is ending can leave one held in the
/// child.
void let_teams_end() {
#ifdef __SANITIZE_ADDRESS__
  using Entries = std::filesystem::directory_iterator;
  while (std::distance(Entries("/proc/self/task"), Entries()) > 1) std::this_thread::yield();
#endif
}

bool a_new_runtime_works() {
  Runtime runtime(Backend::cpu);
  return gives_right_results(runtime);
}

bool holds_in_a_child(const std::function<bool()>& claim) {
  const pid_t child = fork();
  if (child == 0) {
    alarm(120);  // A hang fails the test.
    _exit(claim() ? 0 : 1);
  }
  int status = 0;
  return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

/// OpenMP keeps a team for each thread, so a new thread starts with none.
void on_a_new_thread(const std::function<void()>& body) {
  std::thread([&] {
    omp_set_num_threads(3);
    body();
  }).join();
  let_teams_end();
}

TEST(Fork, AChildUsesANewRuntimeOrTheInheritedOne) {
  on_a_new_thread([] {
    Runtime runtime(Backend::cpu);
    ASSERT_TRUE(gives_right_results(runtime));
    EXPECT_TRUE(holds_in_a_child(a_new_runtime_works));
    EXPECT_TRUE(holds_in_a_child([&] { return gives_right_results(runtime); }));
    EXPECT_TRUE(holds_in_a_child([] {
      const bool works = a_new_runtime_works();
      let_teams_end();
      return works && holds_in_a_child(a_new_runtime_works);
    }));
    EXPECT_TRUE(gives_right_results(runtime));
  });
}

TEST(Fork, TheProgramsOwnLoopsMayHaveStartedTheTeam) {
  on_a_new_thread([] {
    int threads = 0;
#pragma omp parallel reduction(+ : threads)
    ++threads;
    ASSERT_GT(threads, 0);
    EXPECT_TRUE(holds_in_a_child(a_new_runtime_works));
  });
}

}  // namespace
}  // namespace nppbatch::test
