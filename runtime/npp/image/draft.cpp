#include "runtime/npp/image/draft.hpp"

#include <algorithm>
#include <cstring>

namespace nppbatch::detail::npp {

Draft::Draft(const ImageTranslation& translation, const std::uint64_t* its_arguments)
    : function(*translation.binding_),
      arguments(its_arguments),
      recipe(function.recipe()),
      program(translation.program_),
      source{0},
      translation_(translation) {
  if (const int size = function.layout.size; size != no_parameter) {
    source = is_signal() ? Box{Values(*function.symbol.signature, arguments, 0).integer(size)}
                         : areas::box(get<NppiSize>(size));
  }
  out = source;
}

std::size_t Draft::entries(std::size_t number) const {
  return std::max<std::size_t>(function.interface.parameters[translation_.numbers_[number]].entries,
                               1);
}

const char* Draft::address_of_number(std::size_t index, std::size_t entry, Type& type) const {
  const int parameter = translation_.numbers_[index];
  const std::uint64_t& word = arguments[function.parameter(parameter).word];
  type = function.type_at(parameter);
  if (!function.parameter(parameter).is_pointer()) return reinterpret_cast<const char*>(&word);
  return read_as<const char*>(word) + std::min(entry, entries(index) - 1) * facts_of(type).bytes;
}

double Draft::number(std::size_t index, std::size_t entry) const {
  Type type{};
  const char* address = address_of_number(index, entry, type);
  const auto as = [&](auto value) {
    std::memcpy(&value, address, sizeof value);
    return static_cast<double>(value);
  };
  switch (type) {  // clang-format off
    case Type::u8: return as(std::uint8_t{});
    case Type::s8: return as(std::int8_t{});
    case Type::u16: return as(std::uint16_t{});
    case Type::s16: return as(std::int16_t{});
    case Type::u32: return as(std::uint32_t{});
    case Type::s32: return as(std::int32_t{});
    case Type::f32: return as(float{});
    default: return as(double{});
  }  // clang-format on
}

void Draft::put(std::size_t index, std::uint32_t* constants) const {
  for (std::size_t c = 0; c < 4; ++c) {
    Type type{};
    const char* address = address_of_number(index, c, type);
    if (type == Type::f32) {
      std::memcpy(constants + c, address, sizeof(float));
    } else if (program.floats) {
      constants[c] = kernels::as_bits(static_cast<float>(number(index, c)));
    } else {
      constants[c] = static_cast<std::uint32_t>(static_cast<std::int64_t>(number(index, c)));
    }
  }
}

bool describe(Draft& draft) {
  if (draft.recipe >= Recipe::correlation) return describe_match(draft);
  if (draft.recipe >= Recipe::gauss) return describe_filter(draft);
  if (draft.recipe >= Recipe::constant_border) return describe_geometry(draft);
  if (draft.recipe >= Recipe::from_yuv) return describe_color(draft);
  return draft.recipe >= Recipe::copy ? describe_channels(draft) : describe_arithmetic(draft);
}

}  // namespace nppbatch::detail::npp
