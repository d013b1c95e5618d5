#include <nppdefs.h>

#include "runtime/npp/equivalent.hpp"

namespace nppbatch::detail::npp {

const char* status_name(int status) noexcept {
  switch (status) {
#define NPPBATCH_STATUS(name) \
  case name:                  \
    return #name;
#include "npp_statuses.inc"
#undef NPPBATCH_STATUS
    default:
      return "an unknown NppStatus";
  }
}

}  // namespace nppbatch::detail::npp
