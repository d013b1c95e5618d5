// The functions of release 0.1 keep their signatures, so their addresses keep their types.
#include <cstdint>
#include <functional>
#include <type_traits>

#include <nppbatch/nppbatch.hpp>

namespace npb = nppbatch;

namespace {

using Floats = const npb::HostShapedView<float>&;
using Complexes = const npb::HostShapedView<Npp32fc>&;

/// Its argument's type is deduced, so the name that it is given must mean one function.
template <class... Expected, class Result, class... Parameters>
constexpr bool takes(Result (* /*function*/)(Parameters...)) {
  return std::is_same_v<void(Parameters...), void(Expected...)>;
}

static_assert(takes<Floats, Floats>(&npb::abs<float, float>));
static_assert(takes<Floats, Floats>(&npb::square<float, float>));
static_assert(takes<Floats, Floats>(&npb::sqrt<float, float>));
static_assert(takes<Floats, Floats>(&npb::exp<float, float>));
static_assert(takes<Floats, Floats>(&npb::log<float, float>));
static_assert(takes<Floats, Floats>(&npb::copy<float, float>));
static_assert(takes<Complexes, Floats>(&npb::power<Npp32fc, float>));
static_assert(takes<Complexes, Floats>(&npb::magnitude<Npp32fc, float>));
static_assert(takes<Floats, Floats, Floats>(&npb::add<float, float, float>));
static_assert(takes<Floats, Floats, Floats>(&npb::subtract<float, float, float>));
static_assert(takes<Floats, Floats, Floats>(&npb::multiply<float, float, float>));
static_assert(takes<Floats, Floats, Floats>(&npb::divide<float, float, float>));
static_assert(takes<Floats, Floats, Floats>(&npb::add_product<float, float, float>));
static_assert(takes<Floats, Floats, Floats>(&npb::minimum<float, float, float>));
static_assert(takes<Floats, Floats, Floats>(&npb::maximum<float, float, float>));
static_assert(
    takes<Complexes, Complexes, Complexes>(&npb::multiply_conjugate<Npp32fc, Npp32fc, Npp32fc>));
static_assert(takes<Floats, float, Floats>(&npb::add<float, float>));
static_assert(takes<Floats, float, Floats>(&npb::multiply<float, float>));
static_assert(takes<Floats, float, Floats>(&npb::add_product<float, float>));
static_assert(takes<Floats, float, Floats>(&npb::clamp_below<float, float>));
static_assert(takes<Floats, float, Floats>(&npb::clamp_above<float, float>));
static_assert(takes<Floats, float, float, Floats>(&npb::normalize<float, float>));
static_assert(takes<Floats, float, float, Floats>(&npb::replace_below<float, float>));
static_assert(takes<Floats, float, float, Floats>(&npb::replace_above<float, float>));
static_assert(
    takes<Floats, float, float, float, float, Floats>(&npb::replace_outside<float, float>));
static_assert(takes<float, Floats>(&npb::fill<float>));
static_assert(takes<Floats, const npb::HostShapedView<std::int16_t>&, npb::Rounding, npb::Scale>(
    &npb::convert<float, std::int16_t>));
static_assert(takes<const npb::View<float>&, float*>(&npb::max_value<float>));
static_assert(takes<const npb::View<float>&, double*, npb::Scale>(&npb::mean<float, double>));
static_assert(takes<const npb::View<int>&, double, double, int*>(&npb::count_in_range<int, int>));
static_assert(
    takes<const npb::View<std::uint8_t>&, int, int, int, int*>(&npb::histogram<std::uint8_t>));
static_assert(takes<float*, std::size_t, std::size_t, std::size_t, int>(&npb::image<float>));
static_assert(
    takes<const npb::ImageView<float>&, const npb::Rect*, npb::Count>(&npb::regions<float>));

// Where the name alone is ambiguous, the pointer's type chooses.
[[maybe_unused]] npb::Job (*const less_scalar)(Floats, float,
                                               Floats) = &npb::subtract<float, float>;
[[maybe_unused]] npb::Job (*const from_scalar)(float, Floats,
                                               Floats) = &npb::subtract<float, float>;
[[maybe_unused]] npb::Job (*const by_scalar)(Floats, float, Floats) = &npb::divide;
[[maybe_unused]] npb::Job (*const into_scalar)(float, Floats, Floats) = &npb::divide;

const std::function<npb::Job(Floats, Floats)> wrapped = npb::abs<float, float>;

}  // namespace
