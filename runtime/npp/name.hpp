#pragma once

#include <string_view>

namespace nppbatch::detail {

/// What NPP's naming convention tells: nppiNorm_L1_8u_C3CMR_Ctx is of the family "Norm_L1", and
/// takes one chosen channel of masked three-channel images.
struct Name {
  std::string_view family;  ///< Empty for a name that is not of that form.
  std::string_view flavor;  ///< "8u_C3CMR".
  bool image = false;
  bool scaled = false;  ///< Takes a scale factor.
  bool masked = false;
  int channels = 1;  ///< In memory; 0 for planar images, and where they differ.
  int used_channels = 1;
};

Name parse_name(std::string_view name);

}  // namespace nppbatch::detail
