#pragma once

#include <cstddef>
#include <iosfwd>

// A program that links cuda_census.cpp stands in for the CUDA functions with which the library
// makes, launches and destroys its handles.
namespace nppbatch::test {

/// Those that have been made and not destroyed.
struct Handles {
  std::size_t streams = 0, events = 0, graphs = 0, executables = 0;

  std::size_t all() const { return streams + events + graphs + executables; }
  friend std::ostream& operator<<(std::ostream& out, const Handles& handles);
};

Handles live_handles();

/// How many graphs this thread has launched.
std::size_t graph_launches();

}  // namespace nppbatch::test
