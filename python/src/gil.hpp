#pragma once

#include <Python.h>
#include <cxxabi.h>
#include <unistd.h>

namespace nppbatch::python {

/// Calls something that may have to take the GIL again. An exiting interpreter ends a daemon thread
/// that does, by an unwinding that would abort the process here. So that thread sleeps instead.
template <class Function>
auto parked_at_exit(Function function) {
  try {
    return function();
  } catch (const abi::__forced_unwind&) {
    for (;;) pause();
  }
}

/// Releases the GIL while it lives.
class WithoutGil {
 public:
  WithoutGil() = default;
  WithoutGil(const WithoutGil&) = delete;
  WithoutGil& operator=(const WithoutGil&) = delete;
  ~WithoutGil() {
    parked_at_exit([this] { PyEval_RestoreThread(state_); });
  }

 private:
  PyThreadState* state_ = PyEval_SaveThread();
};

}  // namespace nppbatch::python
