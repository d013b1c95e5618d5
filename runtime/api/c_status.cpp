#include "runtime/api/c_status.hpp"

#include <cstdio>
#include <exception>
#include <new>

namespace nppbatch::detail::api {
namespace {

/// Plain data, so that noting a failure cannot fail and a thread's exit has nothing to destroy.
struct Failure {
  char message[1024] = "";
  std::int64_t job = -1;
  std::int32_t code = 0;
};
thread_local Failure last;

nppbatch_status note(nppbatch_status status, const char* message) {
  std::snprintf(last.message, sizeof last.message, "%s", message);
  last.job = -1;
  last.code = 0;
  return status;
}

nppbatch_status note(nppbatch_status status, const Error& error, int code = 0) {
  note(status, error.what());
  if (const auto job = error.job()) last.job = static_cast<std::int64_t>(*job);
  last.code = code;
  return status;
}

}  // namespace

nppbatch_status status_of_exception() noexcept {
  try {
    throw;
  } catch (const InvalidArgument& error) {
    return note(NPPBATCH_INVALID_ARGUMENT, error);
  } catch (const Unsupported& error) {
    return note(NPPBATCH_UNSUPPORTED, error);
  } catch (const LimitExceeded& error) {
    return note(NPPBATCH_LIMIT_EXCEEDED, error);
  } catch (const OutOfMemory& error) {
    return note(NPPBATCH_OUT_OF_MEMORY, error, error.code());
  } catch (const NoDevice& error) {
    return note(NPPBATCH_NO_DEVICE, error, error.code());
  } catch (const CudaError& error) {
    return note(NPPBATCH_CUDA_ERROR, error, error.code());
  } catch (const NppError& error) {
    return note(NPPBATCH_NPP_ERROR, error, error.status());
  } catch (const std::bad_alloc&) {
    return note(NPPBATCH_OUT_OF_MEMORY, "out of host memory");
  } catch (const std::exception& error) {
    return note(NPPBATCH_OTHER_ERROR, error.what());
  } catch (...) {
    return note(NPPBATCH_OTHER_ERROR, "an exception of an unknown type");
  }
}

void refuse(const char* argument, const std::string& cause) {
  throw InvalidArgument(std::string("argument `") + argument + "`: " + cause);
}

void refuse_constant(const char* name, std::int32_t constant) {
  throw InvalidArgument(std::string("`") + name + "` is " + std::to_string(constant) +
                        ", which is none of its constants");
}

}  // namespace nppbatch::detail::api

using nppbatch::detail::api::last;

const char* nppbatch_last_message() { return last.message; }

void nppbatch_last_details(int64_t* job, int32_t* code) {
  if (job != nullptr) *job = last.job;
  if (code != nullptr) *code = last.code;
}
