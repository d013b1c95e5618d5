// Succeeds if the NPP that is loaded is that of the headers, here and in the library.
#include <nppcore.h>

#include <nppbatch/device.hpp>
#include <nppbatch/views.hpp>

int main() {
  const nppbatch::Versions versions = nppbatch::versions();
  const NppLibraryVersion& loaded = *nppGetLibVersion();
  const bool same =
      loaded.major == versions.npp_headers.major && loaded.minor == versions.npp_headers.minor;
  return same ? 0 : 1;
}
