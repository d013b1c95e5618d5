#pragma once

#include <array>

#include <nppbatch/pixels.hpp>

namespace nppbatch::detail::jobs {

/// Each of three channels from three others and a constant.
using ColorMatrix = std::array<std::array<double, 4>, 3>;

/// From the first three channels of one view's pixels to those of another's, by way of RGB. Gray is
/// the first channel alone.
ColorMatrix color_matrix(const Pixels& from, const Pixels& to);

}  // namespace nppbatch::detail::jobs
