#include <algorithm>
#include <cmath>
#include <cstring>
#include <forward_list>
#include <string>

#include <nppbatch/error.hpp>

#include "runtime/api/c_batch.hpp"
#include "runtime/jobs/named_operations.hpp"
#include "runtime/jobs/recording.hpp"
#include "runtime/npp/binding.hpp"
#include "runtime/npp/named_function.hpp"

namespace nppbatch::detail::api {
namespace {

using npp::Part;

[[noreturn]] void refuse_as_not(const std::string& wanted) {
  throw InvalidArgument("it must be " + wanted);
}

template <class T>
void store(T value, void* place) {
  std::memcpy(place, &value, sizeof value);
}

template <class T>
void store_integer(std::int64_t value, void* place) {
  if (value < lowest<T> || value > highest<T>)
    refuse_as_not(std::string("a number that fits ") + facts_of(type_of<T>).name);
  store(static_cast<T>(value), place);
}

void store_integer(std::int64_t value, Type type, void* place) {
  // clang-format off
  switch (type) {
    case Type::u8: return store_integer<std::uint8_t>(value, place);
    case Type::s8: return store_integer<std::int8_t>(value, place);
    case Type::u16: return store_integer<std::uint16_t>(value, place);
    case Type::s16: return store_integer<std::int16_t>(value, place);
    case Type::u32: return store_integer<std::uint32_t>(value, place);
    case Type::s32: return store_integer<std::int32_t>(value, place);
    default: return store(value, place);
  }
  // clang-format on
}

void store_real(double value, Type type, void* place) {
  if (type == Type::f32) return store(static_cast<float>(value), place);
  if (type == Type::f64) return store(value, place);
  if (value != std::floor(value) || std::fabs(value) >= 0x1p63) refuse_as_not("whole");
  store_integer(static_cast<std::int64_t>(value), type, place);
}

void store_complex(const double (&parts)[2], Type type, void* place) {
  const Type part = type == Type::cs16   ? Type::s16
                    : type == Type::cs32 ? Type::s32
                    : type == Type::cs64 ? Type::s64
                                         : real_part_of(type);
  store_real(parts[0], part, place);
  store_real(parts[1], part, static_cast<char*>(place) + facts_of(part).bytes);
}

/// What a Spelling is to Batch::call: it packs the arguments into words, and notes attachments. Its
/// messages have only the cause.
class Packer {
 public:
  explicit Packer(const npp::Binding& binding)
      : binding_(binding), signature_(*binding.symbol.signature) {
    std::fill_n(words_, signature_.words, 0);
  }

  void take(int parameter, const nppbatch_argument& given) {
    if (given.name != nullptr) refuse_as_not("given by its position, with no name");
    const Parameter& declared = signature_[parameter];
    const bool is_array = given.kind == NPPBATCH_KIND_POINTER ||
                          (given.kind == NPPBATCH_KIND_HOST && declared.is_pointer());
    if (!is_array) check_no_type(given);
    if (declared.is_pointer()) return take_pointer(parameter, given);
    if (declared.kind == Kind::size)
      return take_struct(parameter, given, NPPBATCH_KIND_SIZE, sizeof(NppiSize), "a size");
    if (declared.kind == Kind::rect)
      return take_struct(parameter, given, NPPBATCH_KIND_RECT, sizeof(NppiRect), "a rectangle");
    if (declared.type == Type::point)
      return take_struct(parameter, given, NPPBATCH_KIND_POINT, sizeof(NppiPoint), "a point");
    if (contains(types::complexes, declared.type)) return take_complex(parameter, given);
    if (declared.kind == Kind::other) return take_other(parameter, given);
    take_number(declared, given);
  }

  Arguments arguments() const { return {words_, attachments_, attached_}; }

 private:
  static constexpr int max_parameters = 8 * sizeof(ParameterSet);

  static bool is_host(const nppbatch_argument& given, std::size_t least, std::size_t most) {
    return given.kind == NPPBATCH_KIND_HOST && given.value.memory.data != nullptr &&
           given.value.memory.bytes >= least && given.value.memory.bytes <= most;
  }

  void* place_of(int parameter) { return &words_[signature_[parameter].word]; }

  void take_number(const Parameter& declared, const nppbatch_argument& given) {
    void* const place = &words_[declared.word];
    if (contains(types::floats, declared.type)) {
      if (given.kind == NPPBATCH_KIND_INTEGER)
        return store_real(static_cast<double>(given.value.integer), declared.type, place);
      if (given.kind != NPPBATCH_KIND_REAL) refuse_as_not("a real number");
      return store_real(given.value.reals[0], declared.type, place);
    }
    if (given.kind != NPPBATCH_KIND_INTEGER) refuse_as_not("an integer");
    if (declared.kind == Kind::length && given.value.integer < 0) refuse_as_not("0 or more");
    const Type type = declared.kind == Kind::length   ? Type::s64
                      : declared.kind == Kind::number ? declared.type
                                                      : Type::s32;  // An enumerator.
    store_integer(given.value.integer, type, place);
  }

  void take_complex(int parameter, const nppbatch_argument& given) {
    const Type type = signature_[parameter].type;
    if (given.kind == NPPBATCH_KIND_COMPLEX)
      return store_complex(given.value.reals, type, place_of(parameter));
    take_struct(parameter, given, NPPBATCH_KIND_COMPLEX, facts_of(type).bytes, "a complex number");
  }

  /// Each struct that has a kind of its own may also be given as its bytes.
  void take_struct(int parameter, const nppbatch_argument& given, nppbatch_kind kind,
                   std::size_t bytes, const char* noun) {
    if (given.kind != kind && !is_host(given, bytes, bytes)) refuse_as_not(noun);
    const void* value = given.kind == kind ? given.value.integers : given.value.memory.data;
    std::memcpy(place_of(parameter), value, bytes);
  }

  /// A Signature has the size of any other struct only in whole words.
  void take_other(int parameter, const nppbatch_argument& given) {
    const int end =
        parameter + 1 < signature_.count ? signature_[parameter + 1].word : signature_.words;
    const std::size_t most = (end - signature_[parameter].word) * sizeof *words_;
    if (!is_host(given, most - sizeof(int), most)) refuse_as_not("NPP's struct, as host memory");
    std::memcpy(place_of(parameter), given.value.memory.data, given.value.memory.bytes);
  }

  void take_pointer(int parameter, const nppbatch_argument& given) {
    const Parameter& declared = signature_[parameter];
    const auto& all_facts = binding_.interface.parameters;
    const npp::ParameterFacts facts =
        all_facts.empty() ? npp::ParameterFacts{"", Part::other} : all_facts[parameter];
    const auto [data, bytes] = given.value.memory;

    // Unlike C++, this takes no bare pointer for a host array, which would be read on trust.
    if (facts.part == Part::host_array) {
      const std::size_t least = host_array_bytes(facts, declared);
      if (!is_host(given, least, SIZE_MAX)) {
        refuse_as_not("a host array of " + std::to_string(facts.entries) + " entries (" +
                      std::to_string(least) + " bytes)");
      }
    } else if (given.kind != NPPBATCH_KIND_POINTER && given.kind != NPPBATCH_KIND_SCRATCH &&
               (given.kind != NPPBATCH_KIND_HOST || facts.part != Part::other)) {
      refuse_as_not("a pointer");
    }
    const Type wanted = facts.type != Type::none ? facts.type : declared.type;
    if (given.type != NPPBATCH_TYPE_NONE && element_type(given.type, "type") != wanted &&
        wanted != Type::none) {
      refuse_as_not(std::string("of ") + facts_of(wanted).name);
    }

    PointerArgument pointer{data, bytes, Origin::host};
    if (given.kind == NPPBATCH_KIND_SCRATCH)
      pointer = {&scratch_.emplace_front(bytes), 0, Origin::scratch};
    words_[declared.word] = address_of(pointer.address);
    if (given.kind != NPPBATCH_KIND_POINTER) attachments_[attached_++] = {parameter, pointer};
  }

  const npp::Binding& binding_;
  const Signature& signature_;
  std::uint64_t words_[max_call_words];
  Attachment attachments_[max_parameters];
  int attached_ = 0;
  std::forward_list<Scratch> scratch_;
};

/// Empty for a function that the table lacks.
std::string name_of_parameter(const npp::Binding& binding, int parameter) {
  return binding.interface.parameters.empty() ? "" : binding.interface.parameters[parameter].name;
}

[[noreturn]] void refuse_count(const npp::Binding& binding, ParameterSet taken, std::size_t given) {
  std::string names;
  for (int i = 0; i < binding.interface.parameters.size(); ++i) {
    if (has(taken, i)) names += (names.empty() ? ": " : ", ") + name_of_parameter(binding, i);
  }
  throw InvalidArgument(std::string(binding.name) + " takes " +
                        std::to_string(__builtin_popcount(taken)) + " arguments, not " +
                        std::to_string(given) + names + "; the library supplies the " +
                        (binding.scratch != 0 ? "scratch buffer and the context" : "context"));
}

const BoundFunction& function_named(std::string_view name) try {
  return npp::named_function(name);
} catch (const InvalidArgument& error) {
  for (const jobs::NamedOperation& operation : jobs::named_operations()) {
    if (operation.name == name)
      throw InvalidArgument(std::string(error.what()) +
                            "; give a typed operation to nppbatch_batch_add");
  }
  throw;
}

}  // namespace

Call add_call(Batch& batch, std::string_view name, CArguments given) {
  const auto& [function, try_append] = function_named(name);
  const npp::Binding& binding = npp::Binding::of(function);
  const Signature& signature = *binding.symbol.signature;
  const ParameterSet taken =
      (only(signature.count) - 1) & ~parameters_of(signature, Kind::context) & ~binding.scratch;
  if (given.size() != static_cast<std::size_t>(__builtin_popcount(taken)))
    refuse_count(binding, taken, given.size());

  Packer packer(binding);
  std::size_t position = 0;
  for (int parameter = 0; parameter < signature.count; ++parameter) {
    try {
      if (has(taken, parameter)) packer.take(parameter, given[position++]);
    } catch (const InvalidArgument& error) {
      const std::string known = name_of_parameter(binding, parameter);
      throw InvalidArgument(std::string(name) + ", argument " + std::to_string(position) +
                            (known.empty() ? "" : " (`" + known + "`)") + ": " + error.what());
    }
  }

  const Arguments arguments = packer.arguments();
  jobs::Recording& recording = batch.recording();
  if (arguments.attachment_count == 0 && try_append(function, arguments.words, recording))
    return {};
  return record_call(recording, function, arguments);
}

}  // namespace nppbatch::detail::api
