#pragma once

#include <cstddef>
#include <utility>
#include <variant>
#include <vector>

#include <nppbatch/batch.hpp>
#include <nppbatch/images.hpp>

#include "python/src/array.hpp"

namespace nppbatch::python {

/// An object that keeps memory valid.
struct Loan {
  nb::object owner;
  std::size_t bytes;
};

/// Where some jobs run, and the libraries whose streams they follow.
struct Site {
  void follow(const Library* library) {
    if (std::find(libraries.begin(), libraries.end(), library) == libraries.end())
      libraries.push_back(library);
  }

  int device = host;
  std::vector<const Library*> libraries;  ///< Of the arrays on that GPU.
};

std::string device_name(int device);

/// The jobs of one call of an operation, and the arrays that they name.
class Work {
 public:
  /// With `transfers`, host arrays may stand beside those of a GPU.
  explicit Work(bool transfers) : transfers_(transfers) {}

  /// Imports an argument, and blames it for any Mistake from here on.
  Array borrow(nb::handle object, const char* argument, bool written = false);

  /// A library may give a narrower type than it is asked for, as JAX does.
  Array allocate(const Array& like, const Shape& shape, Type type);

  /// Packed memory that only the jobs see.
  Array scratch(const Array& like, const Shape& shape, Type type);

  /// The array itself if it is packed, and otherwise a packed copy that jobs fill, and write back
  /// if it is `written`. So a plan sees what the array holds at each launch.
  Array packed(const Array& array, bool written = false);

  /// Copies one array to another of its shape and type, after the next `add`.
  void write_back(const Array& from, const Array& to) { write_backs_.emplace_back(from, to); }

  /// Adds a job that prepares an operand.
  void prepare(const Job& job) { jobs_.emplace_back(job); }

  /// Adds an operation's own job.
  void add(const std::variant<Job, ImageJob>& job);

  void reserve(std::size_t jobs);
  void append_to(Batch& batch) const;

  const char* blamed = "";
  Site site;
  std::vector<Loan> loans;
  /// Whether a library that has no current stream could read a result too soon.
  bool must_wait = false;

 private:
  void copy(Array from, Array to);

  bool transfers_;
  std::vector<std::variant<Job, ImageJob>> jobs_;
  std::vector<std::pair<Array, Array>> write_backs_;
};

}  // namespace nppbatch::python
