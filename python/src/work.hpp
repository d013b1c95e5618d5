#pragma once

#include <cstddef>
#include <unordered_set>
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
  using Objects = std::unordered_set<PyObject*>;

  /// `recorded` has the results of the batch that this is for, and is null for work that runs at
  /// once. `in_order` says that it will run now on the current stream, as its allocator assumes.
  Work(const Objects* recorded, bool in_order) : recorded_(recorded), in_order_(in_order) {}

  bool is_recorded() const { return recorded_ != nullptr; }

  /// Imports an argument, and blames it for any Mistake from here on.
  Array borrow(nb::handle object, const char* argument, bool written = false);

  /// A library may give a narrower type than it is asked for, as JAX does.
  Array allocate(const Array& like, const Shape& shape, Type type);

  /// Packed memory that only the jobs see.
  Array scratch(const Array& like, const Shape& shape, Type type);

  /// The array itself if it is packed, and otherwise a packed copy that jobs fill, and write back
  /// if it is `written`. So a plan sees what the array holds at each launch.
  Array packed(const Array& array, bool written = false);

  /// A packed copy of int64 as int32.
  Array narrowed(const Array& array);

  /// Clears a packed array, of which a job may write only a part.
  void clear(const Array& array);

  /// Copies one array to another of its shape and type, after the next `add`.
  void write_back(const Array& from, const Array& to) { write_backs_.emplace_back(from, to); }

  /// Adds an operation's own job.
  void add(const std::variant<Job, ImageJob>& job);

  void reserve(std::size_t jobs);
  void append_to(Batch& batch) const;

  const char* blamed = "";
  /// Whether host arrays may stand beside those of a GPU.
  bool transfers = false;
  Site site;
  std::vector<Loan> loans;
  /// The new arrays that only their own batch may write.
  std::vector<PyObject*> immutable_results;
  /// Whether a library that has no current stream could read a result too soon.
  bool must_wait = false;

 private:
  void copy(Array from, Array to);

  const Array* staged_before(const Array& array, Type type) const;

  const Objects* recorded_;
  bool in_order_;
  /// The copies that the next job reads. Two views have the same shapes only if they share one.
  std::vector<std::pair<Array, Array>> staged_;
  std::vector<std::variant<Job, ImageJob>> jobs_;
  std::vector<std::pair<Array, Array>> write_backs_;
};

}  // namespace nppbatch::python
