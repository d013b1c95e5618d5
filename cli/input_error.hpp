#pragma once

#include <stdexcept>

namespace nppbatch::cli {

/// A fault in the user's file or arguments. The command prints it and exits with status 2.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace nppbatch::cli
