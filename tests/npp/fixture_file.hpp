#pragma once

#include <cstdint>
#include <iosfwd>
#include <map>
#include <string>
#include <vector>

#include "tests/npp/trials.hpp"

// The file of NPP's outputs. Numbers are little-endian, and a text or a block of outputs follows
// its 16-bit length:
//
//   file      "nppbatch fixture 1\n", origin (text), NPP's major version (16 bits), function...
//   function  name (text), checksum of the trials (32 bits), outcomes (16 bits), outcome...
//   outcome   status (16 bits), outputs (block)
namespace nppbatch::test {

struct RecordedFunction {
  std::uint32_t checksum = 0;
  std::vector<Outcome> outcomes;  ///< None if NPP crashed.
};

struct Fixture {
  std::string origin;  ///< NPP's version and the GPU.
  int npp_major = 0;
  std::map<std::string, RecordedFunction> functions;
};

void write_header(std::ostream& out, const std::string& origin, int npp_major);
void write_function(std::ostream& out, const std::string& name, const RecordedFunction& function);

/// Throws std::runtime_error for a file that is missing, cut short or of another version.
Fixture read_fixture(const std::string& path);

}  // namespace nppbatch::test
