#pragma once

#include <iosfwd>

#include "cli/arguments.hpp"

// Each command prints to `out` and returns its exit status. They throw InputError and Error.
namespace nppbatch::cli {

int info_command(const Arguments& arguments, std::ostream& out);
int run_command(const Arguments& arguments, std::ostream& out);
int compare_command(const Arguments& arguments, std::ostream& out);

}  // namespace nppbatch::cli
