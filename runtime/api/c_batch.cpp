#include "runtime/api/c_batch.hpp"

#include <array>

#include "runtime/api/c_status.hpp"

namespace nppbatch::detail::api {
namespace {

CArguments list_of(const nppbatch_argument* arguments, std::size_t count) {
  if (count != 0) required(arguments, "arguments");
  return {arguments, count};
}

Pixels declarable(const nppbatch_view& view) try {
  const auto translated = translate(view);
  const Pixels* pixels = std::get_if<Pixels>(&translated);
  if (pixels == nullptr || !pixels->image.on_host() ||
      pixels->arrangement != Arrangement::interleaved) {
    throw InvalidArgument(
        "a clause takes interleaved views whose shapes are on the host; declare each array whole");
  }
  return *pixels;
} catch (const InvalidArgument& error) {
  refuse("view", error.what());
}

/// Calls `use` with the view. A clause needs only the size of its elements.
template <std::size_t bytes = 1, class Use>
void with_view(const Pixels& view, const Use& use) {
  if (facts_of(view.type).bytes == bytes)
    return use(HostShapedView<std::array<char, bytes>>(view.image));
  if constexpr (bytes < vector_bytes) with_view<2 * bytes>(view, use);
}

void declare(nppbatch_batch& batch, nppbatch_clause clause, const nppbatch_view* given) {
  if (clause < NPPBATCH_CLAUSE_READS || clause > NPPBATCH_CLAUSE_TEMPORARY)
    refuse_constant("clause", clause);
  if (clause != NPPBATCH_CLAUSE_TEMPORARY && !batch.last_call)
    refuse("clause", "it must follow a call that succeeded");
  if (clause == NPPBATCH_CLAUSE_INDEPENDENT) {
    if (given != nullptr) refuse("view", "this clause takes none");
    batch.last_call->independent();
    return;
  }
  with_view(declarable(required(given, "view")), [&](const auto& view) {
    if (clause == NPPBATCH_CLAUSE_READS) batch.last_call->reads(view);
    if (clause == NPPBATCH_CLAUSE_WRITES) batch.last_call->writes(view);
    if (clause == NPPBATCH_CLAUSE_OVERWRITES) batch.last_call->overwrites(view);
    if (clause == NPPBATCH_CLAUSE_TEMPORARY) batch.jobs.temporary(view);
  });
}

}  // namespace
}  // namespace nppbatch::detail::api

using namespace nppbatch::detail::api;

nppbatch_status nppbatch_batch_create(nppbatch_batch** batch) {
  return guarded([&] {
    required(batch, "batch") = nullptr;
    *batch = new nppbatch_batch;
  });
}

void nppbatch_batch_destroy(nppbatch_batch* batch) { delete batch; }

nppbatch_status nppbatch_batch_clear(nppbatch_batch* batch) {
  return guarded([&] {
    required(batch, "batch").last_call.reset();
    batch->jobs.clear();
  });
}

nppbatch_status nppbatch_batch_call(nppbatch_batch* batch, const char* function,
                                    const nppbatch_argument* arguments, size_t count) {
  return guarded([&] {
    required(batch, "batch").last_call.reset();
    required(function, "function");
    batch->last_call = add_call(batch->jobs, function, list_of(arguments, count));
  });
}

nppbatch_status nppbatch_batch_add(nppbatch_batch* batch, const char* operation,
                                   const nppbatch_argument* arguments, size_t count) {
  return guarded([&] {
    required(batch, "batch").last_call.reset();
    required(operation, "operation");
    add_operation(batch->jobs, operation, list_of(arguments, count));
  });
}

nppbatch_status nppbatch_batch_declare(nppbatch_batch* batch, nppbatch_clause clause,
                                       const nppbatch_view* view) {
  return guarded([&] { declare(required(batch, "batch"), clause, view); });
}
