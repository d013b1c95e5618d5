#pragma once

#include <string>

#include <nppbatch/images.hpp>

#include "runtime/jobs/recording.hpp"

namespace nppbatch::detail::jobs {

/// In the order of ImageOp.
inline constexpr const char* typed_image_names[] = {
    "resize",    "warp_affine",    "warp_perspective",
    "remap",     "convert_color",  "add",
    "subtract",  "multiply",       "divide",
    "normalize", "gaussian",       "box",
    "convolve",  "sobel",          "erode",
    "dilate",    "match_template", "match_peak"};

/// Appends a typed image operation. A mistake in it becomes its job's Fault.
void add_typed_image(Recording& recording, const ImageJob::Detail& request);

/// The name of an operation's first parameter.
constexpr const char* typed_image_input(ImageOp op) {
  if (op >= ImageOp::match_template) return "areas";
  return op >= ImageOp::add && op <= ImageOp::divide ? "a" : "input";
}

/// Of a form of Op::image that came from no call.
const char* typed_image_name(const Form& form);
std::string typed_image_argument(const Form& form, std::uint32_t word);

}  // namespace nppbatch::detail::jobs
