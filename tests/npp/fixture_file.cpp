#include "tests/npp/fixture_file.hpp"

#include <fstream>
#include <stdexcept>
#include <string_view>

namespace nppbatch::test {
namespace {

constexpr std::string_view magic = "nppbatch fixture 1";

template <class T>
void put(std::ostream& out, T value) {
  out.write(reinterpret_cast<const char*>(&value), sizeof value);
}

template <class Block>
void put_block(std::ostream& out, const Block& block) {
  if (block.size() > UINT16_MAX) throw std::length_error("a block is too long for the fixture");
  put(out, static_cast<std::uint16_t>(block.size()));
  out.write(reinterpret_cast<const char*>(block.data()),
            static_cast<std::streamsize>(block.size()));
}

template <class T>
T get(std::istream& in) {
  T value{};
  in.read(reinterpret_cast<char*>(&value), sizeof value);
  return value;
}

template <class Block>
Block get_block(std::istream& in) {
  Block block(get<std::uint16_t>(in), 0);
  in.read(reinterpret_cast<char*>(block.data()), static_cast<std::streamsize>(block.size()));
  return block;
}

}  // namespace

void write_header(std::ostream& out, const std::string& origin, int npp_major) {
  out << magic << '\n';
  put_block(out, origin);
  put(out, static_cast<std::uint16_t>(npp_major));
}

void write_function(std::ostream& out, const std::string& name, const RecordedFunction& function) {
  put_block(out, name);
  put(out, function.checksum);
  put(out, static_cast<std::uint16_t>(function.outcomes.size()));
  for (const Outcome& outcome : function.outcomes) {
    put(out, static_cast<std::int16_t>(outcome.status));
    put_block(out, outcome.outputs);
  }
}

Fixture read_fixture(const std::string& path) {
  std::ifstream in(path, std::ios::binary);
  if (!in) throw std::runtime_error("cannot open " + path);
  std::string line;
  if (!std::getline(in, line) || line != magic) {
    throw std::runtime_error(path + " does not begin with \"" + std::string(magic) + '"');
  }

  Fixture fixture;
  fixture.origin = get_block<std::string>(in);
  fixture.npp_major = get<std::uint16_t>(in);
  while (in.peek() != std::ifstream::traits_type::eof()) {
    RecordedFunction& function = fixture.functions[get_block<std::string>(in)];
    function.checksum = get<std::uint32_t>(in);
    function.outcomes.resize(get<std::uint16_t>(in));
    for (Outcome& outcome : function.outcomes) {
      outcome.status = get<std::int16_t>(in);
      outcome.outputs = get_block<Bytes>(in);
    }
  }
  if (in.fail()) throw std::runtime_error(path + " is cut short");
  return fixture;
}

}  // namespace nppbatch::test
