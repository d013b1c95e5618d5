#include <nanobind/nanobind.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

#include <nppbatch/error.hpp>
#include <nppbatch/version.hpp>

#include "python/src/batch.hpp"
#include "python/src/call.hpp"
#include "python/src/enqueue.hpp"
#include "python/src/messages.hpp"

namespace nppbatch::python {
namespace {

using namespace nb::literals;
using detail::jobs::named_operations;

void run_at_once(const Request& request, const Work& work, nb::handle stream) {
  try {
    enqueue(work.site, work.loans, stream, work.must_wait, [&](Runtime& runtime, Stream on) {
      thread_local Batch batch;
      batch.clear();
      work.append_to(batch);
      return runtime.submit(batch, on);
    });
  } catch (const InvalidArgument& error) {
    throw InvalidArgument(reworded(request, error.what()));
  } catch (const LimitExceeded& error) {
    throw LimitExceeded(reworded(request, error.what()));
  }
}

nb::object call(OwningBatch* batch, std::size_t operation, nb::tuple arguments, nb::handle out,
                nb::handle dtype, nb::handle size, nb::handle channels, nb::handle stream) {
  const Request request{
      named_operations().at(operation), std::move(arguments), out, dtype, size, channels};
  Work work(batch != nullptr ? batch->immutable_results() : nullptr,
            batch == nullptr && stream.is_none());
  nb::object results = record(request, work);
  if (batch != nullptr) {
    batch->append(work);
  } else {
    run_at_once(request, work, stream);
  }
  return results;
}

nb::list describe() {
  constexpr const char* kinds[] = {"input", "operand", "output",   "update", "result", "scalar",
                                   "real",  "integer", "flag",     "word",   "size",   "window",
                                   "point", "rect",    "channels", "matrix"};
  static_assert(std::size(kinds) == static_cast<std::size_t>(Parameter::Kind::matrix) + 1);
  nb::list all;
  for (const NamedOperation& operation : named_operations()) {
    nb::list parameters, results;
    for (const Parameter& parameter : operation.parameters) {
      nb::list words;
      for (const std::string_view word : parameter.words) words.append(word);
      parameters.append(nb::make_tuple(parameter.name, kinds[static_cast<int>(parameter.kind)],
                                       parameter.optional, words, parameter.default_word));
    }
    for (const char* name : results_of(operation)) results.append(name);
    all.append(nb::make_tuple(operation.name, parameters, results, !operation.rows.empty(),
                              operation.image.has_value(), takes_dtype(operation)));
  }
  return all;
}

void translate(const std::exception_ptr& thrown, void* /*payload*/) {
  try {
    std::rethrow_exception(thrown);
  } catch (const InvalidArgument& error) {
    PyErr_SetString(PyExc_ValueError, error.what());
  } catch (const LimitExceeded& error) {
    PyErr_SetString(PyExc_ValueError, error.what());
  } catch (const Unsupported& error) {
    PyErr_SetString(PyExc_NotImplementedError, error.what());
  } catch (const OutOfMemory& error) {
    PyErr_SetString(PyExc_MemoryError, error.what());
  }
}

void bind_submission(nb::module_& module) {
  nb::class_<Submission>(module, "Submission", "Work that was enqueued. It may be ignored.")
      .def("ready", &Submission::ready, "Whether the work is done. Never blocks.")
      .def(
          "wait",
          [](const Submission& submission) {
            {
              const WithoutGil unlocked;
              submission.wait();
            }
            Process::get().in_flight.collect();
          },
          "Blocks until the work is done.");
}

void bind_plan(nb::module_& module) {
  nb::class_<PlanSummary>(module, "PlanSummary", "The size of a plan's schedule.")
      .def_ro("jobs", &PlanSummary::jobs, "In the batch.")
      .def_ro("waves", &PlanSummary::waves, "Groups of independent jobs, run one after another.")
      .def_ro("launches", &PlanSummary::launches, "Of nppbatch's kernels.")
      .def_ro("calls", &PlanSummary::calls, "NPP calls and transfers.")
      .def_ro("lanes", &PlanSummary::lanes, "The most streams or graph branches in use at once.")
      .def_ro("graphs", &PlanSummary::graphs, "CUDA graphs that a launch replays.")
      .def_ro("host_bytes", &PlanSummary::host_bytes, "Held on the host for the schedule.")
      .def_ro("device_bytes", &PlanSummary::device_bytes, "The same on the device.")
      .def_ro("versions", &PlanSummary::versions, "Of reused memory, renamed or never stored.");
  nb::class_<OwningPlan>(module, "Plan",
                         "A batch that is checked and scheduled once, for many launches.\n\n"
                         "It keeps its arrays alive, and reads them anew at each launch.")
      .def("launch", &OwningPlan::launch, "stream"_a.none() = nb::none(),
           "Enqueues the plan on `stream` or the arrays' current one, and returns at once.")
      .def(
          "summary", [](const OwningPlan& plan) { return plan.plan.summary(); },
          "The schedule as counts.")
      .def(
          "explain", [](const OwningPlan& plan) { return plan.plan.explain(); },
          "The schedule's waves and launches with their reasons, for people to read.");
}

void bind_batch(nb::module_& module) {
  nb::class_<OwningBatch>(module, "Batch")
      .def(nb::init<>())
      .def(
          "run",
          [](OwningBatch& batch, nb::handle stream, std::string_view strategy) {
            batch.submit(stream, strategy, true);
          },
          "stream"_a.none() = nb::none(), nb::kw_only(), "strategy"_a = "automatic",
          "As `submit`, and waits for the work.")
      .def(
          "submit",
          [](OwningBatch& batch, nb::handle stream, std::string_view strategy) {
            return batch.submit(stream, strategy, false);
          },
          "stream"_a.none() = nb::none(), nb::kw_only(), "strategy"_a = "automatic",
          "Checks the jobs, enqueues them on `stream` or the arrays' current one, and returns at "
          "once.")
      .def("plan", &OwningBatch::plan, nb::kw_only(), "strategy"_a = "automatic",
           "Checks and schedules the jobs once, for many launches.")
      .def("temporary", &OwningBatch::temporary, "array"_a,
           "Declares that what a contiguous array holds after the batch does not matter.")
      .def("clear", &OwningBatch::clear, "Removes every job, and lets go of their arrays.")
      .def("__len__", &OwningBatch::size,
           "The number of jobs. A call on a list, or on an array that is copied, makes several.");
}

void bind(nb::module_& module) {
  nb::set_leak_warnings(false);  // What is known of each library is kept until the process ends.
  nb::register_exception_translator(translate);
  module.attr("version") = NPPBATCH_VERSION_STRING;
  bind_submission(module);
  bind_plan(module);
  bind_batch(module);
  module.def("call", call, "batch"_a.none(), "operation"_a, "arguments"_a, "out"_a.none(),
             "dtype"_a.none(), "size"_a.none(), "channels"_a.none(), "stream"_a.none(),
             nb::sig("def call(batch: Batch | None, operation: int, arguments: tuple[object, ...], "
                     "out: object, dtype: object, size: object, channels: object, stream: object) "
                     "-> typing.Any"));
  module.def("describe", describe, nb::sig("def describe() -> list[typing.Any]"));
  module.def("reap", [] { return Process::get().in_flight.reap(); });
  module.def("forget_parent", &Process::forget);
}

}  // namespace
}  // namespace nppbatch::python

NB_MODULE(_core, module) { nppbatch::python::bind(module); }
