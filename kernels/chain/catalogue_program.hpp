#pragma once

#include <nppbatch/detail/job/record.hpp>

#include "kernels/image_program.hpp"

namespace nppbatch::detail::kernels::chain {

/// Writes the program that gives the bits of an element-wise job of the catalogue. Only its
/// constants depend on the record. False if there is none, as for elements of 8 bytes.
bool take_catalogue_program(const Form& form, const Record& record, ImageProgram& program);

}  // namespace nppbatch::detail::kernels::chain
