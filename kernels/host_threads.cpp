#include "kernels/host_threads.hpp"

#include <omp.h>
#include <pthread.h>

#include <future>

namespace nppbatch::detail::kernels {
namespace {

/// Less is done sooner than other threads can be woken.
constexpr std::uint64_t parallel_bytes = 256 << 10;

/// Less is done sooner than other threads can be started.
constexpr std::uint64_t new_team_bytes = 8 << 20;

/// GNU OpenMP keeps a team for each thread that has led one. In the child of a fork, the thread
/// that forked would wait for ever for its team, which stayed in the parent. The handler is set as
/// the library loads, since it may be the program's own loops that start the team.
thread_local bool lost_its_team = false;
[[maybe_unused]] const int watching_forks =
    pthread_atfork(nullptr, nullptr, [] { lost_its_team = true; });

}  // namespace

void with_threads(std::uint64_t bytes, const std::function<void(bool)>& run) {
  if (!lost_its_team) return run(bytes >= parallel_bytes);
  if (bytes < new_team_bytes) return run(false);
  std::async(std::launch::async, [&, threads = omp_get_max_threads()] {
    omp_set_num_threads(threads);
    run(true);
  }).get();
}

}  // namespace nppbatch::detail::kernels
