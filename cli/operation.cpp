#include "cli/operation.hpp"

#include "cli/input_error.hpp"
#include "runtime/jobs/wording.hpp"

namespace nppbatch::cli {
namespace {

constexpr Operation operations[] = {
#define NPPBATCH_ROW(name, signature) {#name, Op::name, Signature::signature},
    NPPBATCH_CLI_OPERATIONS(NPPBATCH_ROW)
#undef NPPBATCH_ROW
};

}  // namespace

Operation operation_named(std::string_view name) {
  for (const Operation& operation : operations) {
    if (operation.name == name) return operation;
  }
  throw InputError("unknown reduction '" + std::string(name) + "'; choose from " +
                   operation_names());
}

std::string operation_names(std::optional<detail::Trait> trait) {
  std::string names;
  for (const Operation& operation : operations) {
    if (trait && !operation.has(*trait)) continue;
    detail::jobs::add_to_list(names, operation.name);
  }
  return names;
}

}  // namespace nppbatch::cli
