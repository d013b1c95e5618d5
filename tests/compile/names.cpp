// `call` fuses a function by its name, however the compiler is told to print templates.
#include <npps_statistics_functions.h>

#include <nppbatch/detail/call/name.hpp>

namespace mine {
template <auto F>
NppStatus traced(NppStreamContext /*context*/) {
  return NPP_SUCCESS;
}

struct Wrappers {
  static NppStatus nppsSum_32f_Ctx(NppStreamContext context);  // NOLINT: named as NPP's on purpose
};
}  // namespace mine

namespace nppbatch::detail {
static_assert(name_of<nppsSum_32f_Ctx> == "nppsSum_32f_Ctx");
static_assert(belongs_to_npp<nppsSum_32f_Ctx>);
static_assert(!belongs_to_npp<mine::traced<nppsSum_32f_Ctx>>);
static_assert(!belongs_to_npp<mine::Wrappers::nppsSum_32f_Ctx>);
}  // namespace nppbatch::detail
