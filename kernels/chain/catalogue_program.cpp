#include "kernels/chain/catalogue_program.hpp"

#include <algorithm>
#include <cmath>

#include <nppbatch/job.hpp>

#include "kernels/chaining.hpp"

namespace nppbatch::detail::kernels::chain {
namespace {

/// Those that a float holds exactly.
constexpr TypeSet exact_types = types::narrow | set_of(Type::f16) | types::f32;
constexpr TypeSet chained_types = exact_types | types::u32 | types::s32 | types::cf32;

/// A complex number is a pixel of two channels.
PixelFormat format_of(const Form& form, int word) {
  const Type type = form.word[word].type;
  return PixelFormat::of(Packing::interleaved, real_part_of(type), word,
                         type == Type::cf32 ? 2 : 1);
}

class Translator {
 public:
  Translator(const Form& form, const Record& record, ImageProgram& program)
      : form_(form), record_(record), program_(program), out_(last_view_of(form)) {}

  bool translate() {
    for (std::uint32_t word = 0; word <= out_; ++word) {
      const Word& own = form_.word[word];
      if (!contains(chained_types, own.type) || own.bytes != facts_of(own.type).bytes) return false;
    }
    program_ = {};
    program_.floats = true;
    program_.out = format_of(form_, out_);
    if (out_ > 0) program_.a = format_of(form_, 0);
    if (out_ > 1) program_.b = format_of(form_, 1);
    switch (form_.op) {
      case Op::fill:
        append_scalar(Opcode::bit_or, 0);
        [[fallthrough]];
      case Op::copy:
        program_.floats = false;
        return true;
      case Op::convert:
        return convert();
      default:
        return linear() || (is_complex(0) || is_complex(out_) ? on_complex() : on_reals());
    }
  }

 private:
  bool is_complex(std::uint32_t word) const { return form_.word[word].type == Type::cf32; }

  /// Gives each channel the bits of its component of a scalar.
  void put(std::uint32_t* constants, int scalar) const {
    const std::uint32_t word = out_ + 1 + scalar;
    auto bits = static_cast<std::uint32_t>(record_.word[word]);
    const Type type = form_.word[word].type;
    if (program_.floats && contains(types::narrow, type))
      bits =
          as_bits(type == Type::s16 ? static_cast<std::int16_t>(bits) : static_cast<float>(bits));
    std::fill_n(constants, 4, bits);
    if (is_complex(word)) constants[1] = static_cast<std::uint32_t>(record_.word[word] >> 32U);
  }

  bool append(Opcode opcode, int option = 0) {
    program_.append(opcode, 0, option);
    return true;
  }

  bool append_scalar(Opcode opcode, int scalar) {
    if (opcode == Opcode::bit_or) program_.floats = false;
    put(program_.append(opcode, 4), scalar);
    return true;
  }

  /// Each end is a level and what replaces the values beyond it, as scalars; -1 for none.
  bool replace(int lower, int low_value, int upper, int high_value) {
    std::uint32_t* constants = program_.append(Opcode::replace_outside, 16);
    std::fill_n(constants, 8, as_bits(-INFINITY));
    std::fill_n(constants + 8, 8, as_bits(INFINITY));
    for (const int scalar : {lower, low_value, upper, high_value}) {
      if (scalar >= 0) put(constants, scalar);
      constants += 4;
    }
    return true;
  }

  /// Those that treat the parts of a complex number alike.
  bool linear() {
    switch (form_.op) {  // clang-format off
      case Op::add: return append(Opcode::add);
      case Op::subtract: return append(Opcode::subtract);
      case Op::add_scalar: return append_scalar(Opcode::add, 0);
      case Op::subtract_scalar: return append_scalar(Opcode::subtract, 0);
      case Op::scalar_subtract: return append_scalar(Opcode::subtract_from, 0);
      case Op::normalize: return append_scalar(Opcode::subtract, 0) && append_scalar(Opcode::divide, 1);
      default: return false;
    }  // clang-format on
  }

  bool on_complex() {
    switch (form_.op) {  // clang-format off
      case Op::multiply:
        return append(is_complex(0) ? Opcode::multiply_complex : Opcode::multiply_real_by_complex);
      case Op::multiply_scalar: return append_scalar(Opcode::multiply_complex, 0);
      case Op::multiply_conjugate: return append(Opcode::multiply_conjugate);
      case Op::power: return append(Opcode::power);
      case Op::magnitude: return append(Opcode::modulus);
      default: return false;
    }  // clang-format on
  }

  bool on_reals() {
    if (!contains(exact_types, program_.out.type)) return false;
    switch (form_.op) {  // clang-format off
      case Op::multiply: return append(Opcode::multiply);
      case Op::divide: return append(Opcode::divide);
      case Op::multiply_scalar: return append_scalar(Opcode::multiply, 0);
      case Op::divide_scalar: return append_scalar(Opcode::divide, 0);
      case Op::scalar_divide: return append_scalar(Opcode::divide_into, 0);
      case Op::minimum: return append(Opcode::minimum);
      case Op::maximum: return append(Opcode::maximum);
      case Op::abs: return append(Opcode::absolute);
      case Op::square: return append(Opcode::square);
      case Op::sqrt: return append(Opcode::square_root);
      case Op::exp: return append(Opcode::exponential, (form_.option & npp_conventions) != 0 ? 1 : 0);
      case Op::log: return append(Opcode::logarithm);
      case Op::clamp_below: return replace(0, 0, -1, -1);
      case Op::clamp_above: return replace(-1, -1, 0, 0);
      case Op::replace_below: return replace(0, 1, -1, -1);
      case Op::replace_above: return replace(-1, -1, 0, 1);
      case Op::replace_outside: return replace(0, 1, 2, 3);
      case Op::add_product_scalar:
        program_.b = program_.out;
        return append_scalar(Opcode::add_scaled, 0);
      default: return false;
    }  // clang-format on
  }

  bool convert() {
    const Type from = program_.a.type, to = program_.out.type;
    const auto rounding = static_cast<Rounding>(form_.option);
    program_.round = rounding == Rounding::nearest_even   ? Round::half_even
                     : rounding == Rounding::nearest_away ? Round::half_away
                                                          : Round::toward_zero;
    // A product gives a NaN other bits.
    if (form_.scale != 0 || from == Type::f16)
      program_.append_with(Opcode::multiply, static_cast<float>(std::ldexp(1.0, -form_.scale)));
    return to != Type::u32 &&
           (contains(exact_types, from) || (from == Type::s32 && to == Type::f32));
  }

  const Form& form_;
  const Record& record_;
  ImageProgram& program_;
  const std::uint32_t out_;
};

}  // namespace

bool take_catalogue_program(const Form& form, const Record& record, ImageProgram& program) {
  return has_schema(form.op) && schema_of(form.op).family == Family::pointwise &&
         Translator(form, record, program).translate();
}

}  // namespace nppbatch::detail::kernels::chain
