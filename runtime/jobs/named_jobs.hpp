#pragma once

#include <nppbatch/images.hpp>

// What the description of the image operations and the making of their jobs need of each other.
namespace nppbatch::detail::jobs {

/// What was given for each parameter of one operation.
struct Readings;

using ImageJobMaker = ImageJob (*)(const Readings&);

ImageJob make_resize(const Readings& all);
ImageJob make_warp(const Readings& all);
ImageJob make_remap(const Readings& all);
ImageJob make_color_conversion(const Readings& all);
ImageJob make_channel_arithmetic(const Readings& all);
ImageJob make_filter(const Readings& all);
ImageJob make_match(const Readings& all);

ImageJobMaker maker_of(ImageOp op);

}  // namespace nppbatch::detail::jobs
