#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include <nppbatch/detail/job/catalogue.hpp>
#include <nppbatch/job.hpp>

namespace nppbatch::bench {

/// One kernel of the catalogue, on signals or on pitched images.
struct CatalogueCase {
  detail::Key key;
  bool image;

  /// Such as `convert/float_to_uint8/image`.
  std::string name() const;
};

/// Every case that the catalogue admits, with those of one input type together.
std::vector<CatalogueCase> catalogue_cases();

/// One array that a case's job reads or writes.
struct Array {
  detail::Role role;
  detail::Type type;
  std::size_t item_bytes;  ///< What one item touches.
  std::size_t stride;      ///< From one item to the next, with the padding of an image.
};

/// Its inputs, its mask and its outputs, in that order.
std::vector<Array> arrays_of(const CatalogueCase& entry);

/// The job over `count` items, with one address for each of those arrays.
Job job_of(const CatalogueCase& entry, const std::vector<void*>& addresses, std::size_t count);

}  // namespace nppbatch::bench
