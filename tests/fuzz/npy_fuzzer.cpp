// Any bytes give either an array that matches its shape or a one-line InputError.

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <memory>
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
  // Like a pipe, it does not tell the reader its size.
  std::string bytes(data, data + size);
  const auto close = [](std::FILE* file) { std::fclose(file); };
  const std::unique_ptr<std::FILE, decltype(close)> file(fmemopen(bytes.data(), size, "rb"), close);
  require(file != nullptr, "the input opens");
  try {
    const cli::Array array = cli::read_npy(file.get());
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
