#include <cstdint>
#include <ostream>

#include <nppbatch/occupancy.hpp>
#include <nppbatch/runtime.hpp>

#include "cli/commands.hpp"
#include "cli/document.hpp"
#include "runtime/npp/coverage.hpp"

namespace nppbatch::cli {
namespace {

std::string dotted(int major, int minor) {
  return std::to_string(major) + "." + std::to_string(minor);
}

std::string dotted(const Version& version) {
  return dotted(version.major, version.minor) + "." + std::to_string(version.patch);
}

Document describe(const Versions& all) {
  const Version& driver = all.cuda_driver;
  return Document()
      .add("nppbatch", dotted(all.nppbatch))
      .add("npp", all.npp.major == 0 ? "none" : dotted(all.npp))
      .add("npp_headers", dotted(all.npp_headers))
      .add("cuda_runtime", dotted(all.cuda_runtime.major, all.cuda_runtime.minor))
      .add("cuda_driver", driver.major == 0 ? "none" : dotted(driver.major, driver.minor));
}

Document describe(const NppStreamContext& context) {
  return Document()
      .add("hStream", reinterpret_cast<std::uintptr_t>(context.hStream))
      .add("nCudaDeviceId", context.nCudaDeviceId)
      .add("nMultiProcessorCount", context.nMultiProcessorCount)
      .add("nMaxThreadsPerMultiProcessor", context.nMaxThreadsPerMultiProcessor)
      .add("nMaxThreadsPerBlock", context.nMaxThreadsPerBlock)
      .add("nSharedMemPerBlock", context.nSharedMemPerBlock)
      .add("nCudaDevAttrComputeCapabilityMajor", context.nCudaDevAttrComputeCapabilityMajor)
      .add("nCudaDevAttrComputeCapabilityMinor", context.nCudaDevAttrComputeCapabilityMinor)
      .add("nStreamFlags", context.nStreamFlags);
}

Document describe_allocation(ComputeCapability capability) {
  try {
    const AllocationUnits units = allocation_units(capability);
    return Document()
        .add("register_unit", units.register_unit)
        .add("shared_memory_unit", units.shared_memory_unit)
        .add("warp_multiple", units.warp_multiple)
        .add("sub_partitions", units.sub_partitions);
  } catch (const Unsupported& error) {
    return Document().add("unknown", error.what());  // a GPU newer than the toolkit
  }
}

Document describe(const DeviceInfo& device) {
  const ComputeCapability capability = device.compute_capability;
  return Document()
      .add("id", device.id)
      .add("name", device.name)
      .add("compute_capability", dotted(capability.major, capability.minor))
      .add("architecture", std::string(architecture_name(capability)))
      .add("multiprocessors", device.multiprocessors)
      .add("warp_size", device.warp_size)
      .add("max_threads_per_multiprocessor", device.max_threads_per_multiprocessor)
      .add("max_threads_per_block", device.max_threads_per_block)
      .add("max_blocks_per_multiprocessor", device.max_blocks_per_multiprocessor)
      .add("max_grid_size",
           std::vector<Document>(device.max_grid_size.begin(), device.max_grid_size.end()))
      .add("registers_per_multiprocessor", device.registers_per_multiprocessor)
      .add("registers_per_block", device.registers_per_block)
      .add("shared_memory_per_block", device.shared_memory_per_block)
      .add("shared_memory_per_block_optin", device.shared_memory_per_block_optin)
      .add("shared_memory_per_multiprocessor", device.shared_memory_per_multiprocessor)
      .add("global_memory", device.global_memory)
      .add("l2_cache", device.l2_cache)
      .add("tcc_mode", device.tcc_mode)
      .add("reaches_pageable_memory", device.reaches_pageable_memory)
      .add("allocation", describe_allocation(capability));
}

/// A pool's contexts differ only in their streams, so people are shown one.
Document describe_pool(Runtime& runtime, int device, bool every_context) {
  const int streams = runtime.options().streams;
  std::vector<Lease> leases;  // held together, so that each is another context
  std::vector<Document> contexts;
  for (int i = 0; i < (every_context ? streams : 1); ++i) {
    contexts.push_back(describe(leases.emplace_back(runtime.lease(DeviceId{device})).context()));
  }
  return Document().add("streams", streams).add("contexts", contexts);
}

std::vector<Document> describe(const std::vector<DeviceInfo>& devices, bool every_context) {
  std::vector<Document> documents;
  if (devices.empty()) return documents;
  Runtime runtime(Backend::gpu);
  for (const DeviceInfo& device : devices) {
    documents.push_back(
        describe(device).add("pool", describe_pool(runtime, device.id, every_context)));
  }
  return documents;
}

const char* describe(DeviceStatus status) {
  if (status == DeviceStatus::ok) return "ok";
  return status == DeviceStatus::no_capable_device ? "no capable device" : "query failed";
}

void print_catalogue(bool json, std::ostream& out) {
  const std::vector<std::string> names = fused_npp_functions();
  if (json) return Document(std::vector<Document>(names.begin(), names.end())).write_json(out);
  for (const std::string& name : names) out << name << '\n';
}

void print_functions(std::ostream& out) {
  const auto field = [](bool holds) { return holds ? ",yes" : ",no"; };
  out << "name,fused,footprint,overlaps\n";
  for (const auto& [name, fused, footprint, overlaps] : detail::npp::coverage()) {
    out << name << field(fused) << field(footprint) << field(overlaps) << '\n';
  }
}

}  // namespace

int info_command(const Arguments& arguments, std::ostream& out) {
  if (arguments.functions) {
    print_functions(out);
    return 0;
  }
  if (arguments.catalogue) {
    print_catalogue(arguments.json, out);
    return 0;
  }
  const DeviceQuery query = query_devices();
  const bool broken = query.status == DeviceStatus::query_failed;
  Document info;
  info.add("backend", broken ? "none" : query.devices.empty() ? "cpu" : "gpu");
  info.add("device_status", describe(query.status));
  if (!query.reason.empty()) info.add("reason", query.reason);
  info.add("versions", describe(versions()));
  info.add("limits", Document()
                         .add("jobs_in_a_batch", limits::max_jobs)
                         .add("items_in_a_view", limits::max_items)
                         .add("device_shaped_items_in_a_view", limits::max_device_shaped_items)
                         .add("elements_in_an_item", limits::max_elements)
                         .add("bins_in_a_histogram", limits::max_bins)
                         .add("written_regions_in_a_view", limits::max_written_regions)
                         .add("pixels_in_a_label_image", limits::max_label_pixels)
                         .add("pixels_in_a_template_region", limits::max_template_region)
                         .add("side_of_an_averaged_image", limits::max_averaged_side)
                         .add("side_of_a_window", limits::max_window_side)
                         .add("streams", limits::max_streams)
                         .add("submits_in_flight", Options().max_in_flight));
  info.add("devices", describe(query.devices, arguments.json));
  if (arguments.json) {
    info.write_json(out);
  } else {
    info.write_text(out);
  }
  return 0;
}

}  // namespace nppbatch::cli
