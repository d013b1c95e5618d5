#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <nppbatch/error.hpp>
#include <nppbatch/images.hpp>
#include <nppbatch/job.hpp>

// Every typed operation by the name of its C++ function, with named parameters and run-time types.
// The C interface and the Python package take their lists of operations and parameters from here.
// A row of the catalogue is described by its schema. An image operation is described by its case of
// `form_of` in named_operations.cpp, without which that file does not compile.
namespace nppbatch::detail::jobs {

/// A result, or a value or matrix for each item.
struct Entries {
  Type type;
  void* data;
};

/// It is converted to the type that its parameter has in the job. A flag is 0 or 1.
struct Number {
  static Number whole(std::int64_t value) { return {static_cast<double>(value), 0, value}; }

  double real = 0, imaginary = 0;
  std::optional<std::int64_t> exact{};  ///< For integers that a double would round.
};

/// A size, point, rectangle or matrix, or a number for each channel.
struct Numbers {
  std::array<double, 9> values{};
  std::size_t count = 0;
};

/// What is given for one parameter: nothing, any view, or a word for an enumerator, among others.
using Given =
    std::variant<std::monostate, Pixels, Entries, Matrices, Number, Numbers, std::string_view>;

/// A word or a number that its parameter cannot take, where another of the same kind would do.
class NPPBATCH_API WrongValue : public InvalidArgument {
 public:
  using InvalidArgument::InvalidArgument;
};

struct Parameter {
  enum class Kind : std::uint8_t {
    input,     ///< A view.
    operand,   ///< A view, or what a `scalar` takes.
    output,    ///< A view.
    update,    ///< A view.
    result,    ///< Entries. A Peak is 6 of int32.
    scalar,    ///< A Number or Entries; or Numbers, if the operation has an `image` form.
    real,      ///< A Number.
    integer,   ///< A Number.
    flag,      ///< A Number.
    word,      ///< One of `words`.
    size,      ///< Numbers: width and height. One Number serves for both.
    window,    ///< A size, or a view of bytes.
    point,     ///< Numbers: x and y.
    rect,      ///< Numbers: x, y, width and height.
    channels,  ///< Numbers, one for each channel or one for all; or a Number for all.
    matrix,    ///< Numbers, row by row; Matrices; or Entries, with one for each item of `out`.
  };

  const char* name;
  Kind kind;
  bool optional = false;
  std::vector<std::string_view> words{};  ///< In the order of the enumerators.
  int default_word = 0;
};

/// One C++ function with all its overloads. It is immutable.
struct NamedOperation {
  /// In the order of the C++ function's.
  std::vector<Parameter> parameters;
  std::string_view name;
  /// Its rows of the catalogue: the first has views for all its operands, and the others a scalar.
  std::vector<Op> rows;
  std::optional<ImageOp> image;

  /// Of the parameter with this name. Throws InvalidArgument, which lists the names.
  NPPBATCH_API std::size_t position_of(std::string_view parameter) const;

  /// Throws InvalidArgument: "sum, argument `input`: " and the cause.
  [[noreturn]] NPPBATCH_API void refuse(std::string_view parameter, const std::string& cause) const;
};

/// What is given for each parameter, by position.
using GivenList = std::array<Given, 10>;

/// All of them. These functions are thread safe, and exported for the project's own programs.
NPPBATCH_API const std::vector<NamedOperation>& named_operations();

/// Throws InvalidArgument, which lists the names, if there is none.
NPPBATCH_API const NamedOperation& named_operation(std::string_view name);

/// The row of the catalogue that these arguments select, or null if they select the image form.
/// Outputs may still be missing. Plain numbers select that too, beside an image whose types no row
/// takes.
NPPBATCH_API const Schema* row_for(const NamedOperation& operation, const GivenList& given);

/// The job that the C++ function makes of these arguments. Throws WrongValue, or
/// InvalidArgument where that function would not compile; any other mistake is reported when the
/// batch is checked.
NPPBATCH_API std::variant<Job, ImageJob> make_job(const NamedOperation& operation,
                                                  const GivenList& given);

}  // namespace nppbatch::detail::jobs
