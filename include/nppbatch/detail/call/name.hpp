#pragma once

#include <cstddef>
#include <string_view>

#include <nppbatch/detail/call/signature.hpp>

// What must be known of an NPP function while its caller is compiled: its name, and from that which
// parameters the caller leaves out.
namespace nppbatch::detail {

constexpr bool is_identifier_character(char c) {
  return c == '_' || (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

constexpr std::string_view last_identifier(std::string_view text) {
  std::size_t end = text.size();
  while (end > 0 && !is_identifier_character(text[end - 1])) --end;
  std::size_t begin = end;
  while (begin > 0 && is_identifier_character(text[begin - 1])) --begin;
  return text.substr(begin, end - begin);
}

/// GCC, Clang and nvcc all end this with the template argument, given a plain return type.
template <auto F>
constexpr const char* pretty_name() {
  return __PRETTY_FUNCTION__;
}

template <auto F>
inline constexpr std::string_view name_of = last_identifier(pretty_name<F>());

constexpr std::string_view after_last_identifier(std::string_view text) {
  const std::string_view name = last_identifier(text);
  return text.substr(text.rfind(name) + name.size());
}

/// Whether the template argument in a `pretty_name` is no member of a namespace or class, and no
/// template such as `traced<nppiSum_8u_C1R_Ctx>`. What follows a plain argument depends on the
/// compiler and on -fno-pretty-templates, so it is taken from a known one.
constexpr bool ends_unqualified(std::string_view text) {
  const std::size_t begin = text.rfind(last_identifier(text));
  return (begin == 0 || text[begin - 1] != ':') &&
         after_last_identifier(text) == after_last_identifier(pretty_name<0>());
}

/// Whether a global function is named as NPP names its own. The digit is for npps10Log10.
constexpr bool is_npp_name(std::string_view name) {
  constexpr std::string_view ending = "_Ctx";
  return name.size() > 4 + ending.size() &&
         (name.substr(0, 4) == "nppi" || name.substr(0, 4) == "npps") &&
         ((name[4] >= 'A' && name[4] <= 'Z') || (name[4] >= '0' && name[4] <= '9')) &&
         name.substr(name.size() - ending.size()) == ending;
}

/// False for a function of the caller's that only has an NPP signature.
template <auto F>
inline constexpr bool belongs_to_npp = ends_unqualified(pretty_name<F>()) &&
                                       is_npp_name(name_of<F>);

constexpr bool includes(std::string_view text, std::string_view part) {
  for (std::size_t at = 0; at + part.size() <= text.size(); ++at) {
    if (text.substr(at, part.size()) == part) return true;
  }
  return false;
}

/// Whether `name` begins with one of `stems` and then an underscore.
template <std::size_t count>
constexpr bool has_stem(std::string_view name, const std::string_view (&stems)[count]) {
  for (const std::string_view stem : stems) {
    if (name.size() > stem.size() && name[stem.size()] == '_' &&
        name.substr(0, stem.size()) == stem) {
      return true;
    }
  }
  return false;
}

/// The image statistics whose scratch buffer comes before their results.
inline constexpr std::string_view scratch_before_results[] = {
    "nppiSum", "nppiMean", "nppiMin", "nppiMax", "nppiMinIndx", "nppiMaxIndx"};

/// Those where it comes last, if there is one, as it does in all of npps.
// clang-format off
inline constexpr std::string_view scratch_after_results[] = {
    "nppiMinMax", "nppiMinMaxIndx", "nppiNorm", "nppiNormDiff", "nppiNormRel", "nppiDotProd",
    "nppiCountInRange", "nppiHistogramEven", "nppiHistogramRange",
    "nppiCrossCorrFull", "nppiCrossCorrSame", "nppiCrossCorrValid",
    "nppiMaximumError", "nppiAverageError", "nppiMaximumRelativeError", "nppiAverageRelativeError",
    "nppiQualityIndex", "nppiMSE", "nppiPSNR", "nppiSSIM", "nppiMSSSIM", "nppiWMSSSIM"};
// clang-format on

/// The scratch buffers that the library supplies.
constexpr ParameterSet scratch_parameters(std::string_view name, const Signature& signature) {
  ParameterSet bytes = 0;
  int last = 0;
  for (int i = 0; i < signature.count; ++i) {
    if (signature[i].kind == Kind::pointer && signature[i].type == Type::u8) bytes |= only(i);
    if (signature[i].kind != Kind::context) last = i;
  }
  if (has_stem(name, scratch_before_results)) return bytes & ~(bytes - 1);
  if (name.substr(0, 4) != "npps" && !has_stem(name, scratch_after_results)) return 0;
  return bytes & (includes(name, "NormLevelAdvanced") ? only(last) | only(last - 1) : only(last));
}

}  // namespace nppbatch::detail
