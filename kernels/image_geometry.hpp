#pragma once

#include <cmath>

#include "kernels/image_program.hpp"

// The arithmetic of places, which the host repeats to find what a job touches. NPP's results depend
// on each rounding in it.
namespace nppbatch::detail::kernels {

struct Position {
  float x, y;
};

/// Along axis 0 or 1, for Mapping::scaled.
NPPBATCH_HOST_DEVICE float scaled_place(const Geometry& geometry, int axis, int index) {
  return fmaf(static_cast<float>(index), geometry.m[4 * axis], geometry.m[3 * axis + 2]);
}

/// For the mappings from `affine` to `rotated`. But for a perspective, each coordinate moves one
/// way only along a row or a column, however it is rounded.
NPPBATCH_HOST_DEVICE Position warped_place(const Geometry& geometry, int column, int row) {
  const float* m = geometry.m;
  const auto i = static_cast<float>(column), j = static_cast<float>(row);
  if (geometry.mapping == Mapping::rotated) {
    const float u = i - m[2], v = j - m[5];
    return {fmaf(m[0], u, -(m[1] * v)), fmaf(m[1], u, m[0] * v)};
  }
  const Position place{fmaf(m[0], i, m[1] * j) + m[2], fmaf(m[3], i, m[4] * j) + m[5]};
  if (geometry.mapping == Mapping::affine) return place;
  const float w = fmaf(m[6], i, m[7] * j) + m[8];
  return {place.x / w, place.y / w};
}

NPPBATCH_HOST_DEVICE bool is_kept(const Geometry& geometry, Position place) {
  return place.x + geometry.slack >= geometry.least[0] && place.x <= geometry.most[0] &&
         place.y + geometry.slack >= geometry.least[1] && place.y <= geometry.most[1];
}

/// False if the determinant is no more than rounding would leave of a singular matrix of `float`s.
NPPBATCH_HOST_DEVICE bool is_regular(const double (&m)[9]) {
  double determinant = 0, magnitude = 0;
  NPPBATCH_UNROLL
  for (int i = 0; i < 3; ++i) {
    const double even = m[i] * m[3 + (i + 1) % 3] * m[6 + (i + 2) % 3];
    const double odd = m[i] * m[3 + (i + 2) % 3] * m[6 + (i + 1) % 3];
    determinant += even - odd;
    magnitude += fabs(even) + fabs(odd);
  }
  return fabs(determinant) > 0x1p-22 * magnitude;
}

/// Sets the geometry's matrix to the inverse of `m`. False if that is not finite.
NPPBATCH_HOST_DEVICE bool take_inverse(const double (&m)[9], Geometry& geometry) {
  const double adjugate[9] = {
      m[4] * m[8] - m[5] * m[7], m[2] * m[7] - m[1] * m[8], m[1] * m[5] - m[2] * m[4],
      m[5] * m[6] - m[3] * m[8], m[0] * m[8] - m[2] * m[6], m[2] * m[3] - m[0] * m[5],
      m[3] * m[7] - m[4] * m[6], m[1] * m[6] - m[0] * m[7], m[0] * m[4] - m[1] * m[3]};
  const double determinant = m[0] * adjugate[0] + m[1] * adjugate[3] + m[2] * adjugate[6];
  bool finite = determinant - determinant == 0;
  NPPBATCH_UNROLL
  for (int i = 0; i < 9; ++i) {
    geometry.m[i] = static_cast<float>(adjugate[i] / determinant);
    finite = finite && geometry.m[i] - geometry.m[i] == 0;
  }
  return finite;
}

}  // namespace nppbatch::detail::kernels
