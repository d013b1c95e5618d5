#include "runtime/plan/schedule.hpp"

namespace nppbatch::detail {
namespace {

template <class T, class Byte>
T* at(Byte* base, std::size_t offset) {
  return offset == nowhere ? nullptr : reinterpret_cast<T*>(base + offset);
}

}  // namespace

Launch KernelLaunch::placed(const Bases& bases) const {
  Launch argument = launch;
  argument.spans =
      sorts() ? at<const Span>(bases.scratch, sorting.spans) : at<const Span>(bases.tables, spans);
  argument.records = at<const Record>(bases.tables, records);
  argument.forms = at<const Form>(bases.tables, forms);
  argument.found_grid = at<const Grid>(bases.scratch, sorting.grid);
  argument.items = at<const std::uint32_t>(bases.scratch, sorting.items);
  argument.partials = at<std::byte>(bases.scratch, partials);
  argument.tickets = at<std::uint32_t>(bases.zeroed, tickets);
  return argument;
}

}  // namespace nppbatch::detail
