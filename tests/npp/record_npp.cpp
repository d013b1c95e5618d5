// Records what real NPP gives for the small cases of every fused function:
//
//   build/bin/nppbatch_record_npp tests/npp/fixture/npp_outputs.bin
//
// A fault on the GPU ends a process's use of it, so the work is done in a child process, and a new
// one goes on after the function that failed.

#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <exception>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <stdexcept>
#include <string>

#include <nppbatch/device.hpp>

#include "tests/npp/fixture_file.hpp"
#include "tests/npp/plain_npp.hpp"

namespace nppbatch::test {
namespace {

/// Runs `work` in a child process, and tells whether it ended well.
template <class Work>
bool succeeds_in_child(const Work& work) {
  const pid_t child = fork();
  if (child < 0) throw std::runtime_error("cannot start a process");
  if (child == 0) {
    try {
      work();
    } catch (const std::exception& error) {
      std::cerr << "nppbatch_record_npp: " << error.what() << '\n';
      std::_Exit(EXIT_FAILURE);
    }
    std::_Exit(EXIT_SUCCESS);
  }
  int status = 0;
  return waitpid(child, &status, 0) == child && status == 0;
}

void finish(std::ofstream& out, const std::string& path) {
  if (!out.flush()) throw std::runtime_error("cannot write " + path);
}

void begin_file(const std::string& path) {
  const Version npp = versions().npp;
  const std::string origin = "NPP " + std::to_string(npp.major) + '.' + std::to_string(npp.minor) +
                             '.' + std::to_string(npp.patch) + " on " + device_info(0).name;
  std::filesystem::create_directories(std::filesystem::absolute(path).parent_path());
  std::ofstream out(path, std::ios::binary);
  write_header(out, origin, npp.major);
  finish(out, path);
}

void append(const std::string& path, const Trials& trials, std::vector<Outcome> outcomes) {
  std::ofstream out(path, std::ios::binary | std::ios::app);
  write_function(out, std::string(trials.function.name), {trials.checksum(), std::move(outcomes)});
  finish(out, path);
}

int record(const std::string& path) {
  constexpr int most_crashes = 20;
  if (!succeeds_in_child([&] { begin_file(path); })) return EXIT_FAILURE;

  void* shared =
      mmap(nullptr, sizeof(std::size_t), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (shared == MAP_FAILED) throw std::runtime_error("cannot share memory with a child process");
  volatile std::size_t& next = *static_cast<std::size_t*>(shared);
  const auto& functions = detail::npp::fused_bindings();
  const auto next_trials = [&] { return Trials(*functions[next], small_cases(*functions[next])); };
  const auto record_the_rest = [&] {
    for (; next < functions.size(); next = next + 1) {
      const Trials trials = next_trials();
      append(path, trials, run_in_plain_npp(trials));
    }
  };

  int crashes = 0;
  while (!succeeds_in_child(record_the_rest)) {
    std::cerr << functions[next]->name << " crashed, and is recorded with no outputs\n";
    if (++crashes == most_crashes) throw std::runtime_error("too many functions crashed");
    append(path, next_trials(), {});
    next = next + 1;
  }
  const Fixture fixture = read_fixture(path);
  std::cout << "Recorded " << fixture.functions.size() << " functions of " << fixture.origin << "; "
            << crashes << " crashed.\n";
  return EXIT_SUCCESS;
}

}  // namespace
}  // namespace nppbatch::test

int main(int argc, char** argv) {
  if (argc != 2 || argv[1][0] == '-') {
    std::cerr << "usage: nppbatch_record_npp FILE\n";
    return 2;
  }
  try {
    return nppbatch::test::record(argv[1]);
  } catch (const std::exception& error) {
    std::cerr << "nppbatch_record_npp: " << error.what() << '\n';
    return EXIT_FAILURE;
  }
}
