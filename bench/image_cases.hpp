#pragma once

#include <optional>
#include <vector>

#include "bench/catalogue_job.hpp"

namespace nppbatch::bench {

/// An image operation, and a job that can follow it in a chain where that is to be measured too.
struct ImageCase {
  CatalogueCase alone;
  std::optional<CatalogueCase> next;
};

/// Each image operation on each format of pixels, with the choices of its parameters. The
/// descriptions do not say which of those go together, so the library refuses some.
std::vector<ImageCase> image_cases();

}  // namespace nppbatch::bench
