// Any bytes give either an array that matches its shape or a one-line InputError.

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <sstream>
#include <string>
#include <string_view>

#include "cli/input_error.hpp"
#include "cli/reader.hpp"

namespace {

void require(bool condition, const char* property) {
  if (condition) return;
  std::fprintf(stderr, "broken property: %s\n", property);
  std::abort();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  namespace cli = nppbatch::cli;
  std::istringstream stream(std::string(data, data + size));
  try {
    const cli::Array array = cli::read_npy(stream, size);
    std::size_t elements = 1;
    for (const std::size_t extent : array.shape) {
      require(!__builtin_mul_overflow(elements, extent, &elements), "the shape does not overflow");
    }
    require(array.size() == elements, "the data matches the shape");
    require(array.bytes.size() < size, "the data came from the file");
  } catch (const cli::InputError& error) {
    const std::string_view message = error.what();
    require(!message.empty() && message.find('\n') == std::string_view::npos,
            "errors are one line");
  }
  return 0;
}
