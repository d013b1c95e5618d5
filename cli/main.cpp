#include <algorithm>
#include <iostream>
#include <new>
#include <string>

#include <nppbatch/error.hpp>

#include "cli/commands.hpp"
#include "cli/input_error.hpp"

namespace {

namespace cli = nppbatch::cli;

constexpr int failure = 1, bad_input = 2;

int report(std::string message, int status) {
  std::replace(message.begin(), message.end(), '\n', ' ');
  std::cerr << "nppbatch: " << message << '\n';
  return status;
}

int dispatch(const cli::Arguments& arguments) {
  switch (arguments.command) {
    case cli::Command::run:
      return cli::run_command(arguments, std::cout);
    case cli::Command::compare:
      return cli::compare_command(arguments, std::cout);
    case cli::Command::info:
      break;
  }
  return cli::info_command(arguments, std::cout);
}

}  // namespace

int main(int argc, char** argv) {
  try {
    const auto arguments = cli::parse_arguments(argc, argv);
    const int status = arguments ? dispatch(*arguments) : 0;
    return std::cout.flush() ? status : report("could not write to standard output", failure);
  } catch (const cli::InputError& error) {
    return report(error.what(), bad_input);
  } catch (const nppbatch::InvalidArgument& error) {
    return report(error.what(), bad_input);
  } catch (const nppbatch::LimitExceeded& error) {
    return report(error.what(), bad_input);
  } catch (const nppbatch::NoDevice& error) {
    return report(error.what(), bad_input);
  } catch (const std::bad_alloc&) {
    return report("out of host memory", failure);
  } catch (const std::exception& error) {
    return report(error.what(), failure);
  }
}
