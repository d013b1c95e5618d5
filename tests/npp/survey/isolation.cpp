#include "tests/npp/survey/isolation.hpp"

#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <exception>
#include <stdexcept>
#include <system_error>

#include <nppbatch/device.hpp>

namespace nppbatch::test::survey {
namespace {

/// No examination takes this long unless NPP hangs.
constexpr unsigned seconds_a_function = 30;

/// Zeroed, shared with children, and kept until the process ends.
Findings* shared_findings(std::size_t count) {
  void* memory = mmap(nullptr, (count + 1) * sizeof(Findings), PROT_READ | PROT_WRITE,
                      MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) throw std::system_error(errno, std::generic_category(), "mmap");
  return static_cast<Findings*>(memory);
}

/// Returns whether the child lived, and `body` returned true there.
template <class Body>
bool in_child(Body body) {
  std::fflush(nullptr);
  const pid_t child = fork();
  if (child < 0) throw std::system_error(errno, std::generic_category(), "fork");
  if (child == 0) _exit(body() ? 0 : 1);
  int status = 0;
  return waitpid(child, &status, 0) == child && status == 0;
}

}  // namespace

bool gpu_in_children() {
  return in_child([] { return query_devices().status == DeviceStatus::ok; });
}

std::vector<Findings> examine_all(const std::vector<Examination>& examinations) {
  Findings* const findings = shared_findings(examinations.size());
  for (std::size_t next = 0; next < examinations.size();) {
    in_child([&] {
      try {
        for (Examiner examiner; next < examinations.size(); ++next) {
          alarm(seconds_a_function);
          findings[next].begun = true;
          examiner.examine(*examinations[next].function, examinations[next].placement,
                           findings[next]);
          findings[next].finished = true;
        }
      } catch (const std::exception& error) {
        std::snprintf(findings[next].crash, sizeof Findings::crash, "%s", error.what());
      }
      return true;
    });
    if (!findings[next].begun) {
      throw std::runtime_error(std::string("the survey cannot start: ") + findings[next].crash);
    }
    while (findings[next].begun) ++next;
  }
  return {findings, findings + examinations.size()};
}

}  // namespace nppbatch::test::survey
