#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <vector>

#include "tests/chains/steps.hpp"
#include "tests/support/random.hpp"

namespace nppbatch::test::chains {

/// A seeded loop over the boxes of a frame. Each statement of its body takes the value that the one
/// before made, mostly in temporaries that every iteration reuses.
class RandomChain {
 public:
  using Bytes = std::vector<std::uint8_t>;

  explicit RandomChain(std::uint64_t seed);

  /// All the memory that its jobs name, as it is before them.
  const Bytes& initial_bytes() const { return bytes_; }

  /// Adds each job to the batch that `next` then gives.
  void record(std::uint8_t* memory, const std::function<Batch&()>& next) const;

  void declare_temporaries(std::uint8_t* memory, Batch& batch) const;

  /// Zeroes what is declared temporary.
  void forget_temporaries(Bytes& bytes) const;

  std::vector<const Step*> steps_used() const;

  friend std::ostream& operator<<(std::ostream& out, const RandomChain& chain);

 private:
  /// Which part of a variable an iteration uses.
  enum class Indexing {
    box,    ///< Its box of a frame.
    first,  ///< The first rows, as all do.
    own,    ///< An item of its own.
  };

  struct Variable {
    Format format;
    Indexing indexing;
    std::size_t offset;
    int row_bytes, rows, step;  ///< Of one item.
    bool declared;

    std::size_t item_bytes() const { return static_cast<std::size_t>(rows) * step; }
  };

  struct Statement {
    const Step* step;
    std::size_t in, other, out;  ///< Variables.
    bool resampled;              ///< Whether `in` has the size of a tile, and not that of the box.
    int constant;                ///< Or 0, for another in each iteration.
  };

  struct Iteration {
    NppiRect box;
    NppiSize tile;
  };

  template <class Predicate>
  const Step& draw_step(Predicate suits);
  void draw_iterations();
  std::size_t draw_frame(Format format);
  void draw_body(std::size_t source);
  std::size_t draw_other(Format format, const std::vector<std::size_t>& values);
  std::size_t draw_output(const Statement& statement, bool last);
  std::size_t add_variable(Format format, Indexing indexing);
  void fill(Format::Element element, std::size_t first);

  Rows rows_of(std::uint8_t* memory, std::size_t variable, std::size_t iteration) const;

  std::uint64_t seed_;
  Random random_;
  NppiSize frame_{}, largest_{};
  std::vector<Iteration> iterations_;
  std::vector<Variable> variables_;
  std::vector<std::size_t> temporaries_;  ///< The variables that the body overwrites and reuses.
  std::vector<Statement> before_, body_;  ///< The former work on the whole frame.

  /// After the loop, all of a temporary is copied, with what earlier iterations left in it.
  struct Copy {
    std::size_t from, to;
  };
  std::vector<Copy> after_;
  Bytes bytes_;
};

}  // namespace nppbatch::test::chains
