#include <npp.h>

#include <cstddef>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "recorder.hpp"

// The letters of functions.inc, one for each parameter but the context:
//
//   a b m  the inputs and the mask     s    the step of the image before it
//   d      the destination             n    the length or size
//   r      a result                    l h  a low and a high level
//   -      the scratch buffer          v    any other value
//   k      the scale factor            q    the number of a histogram's levels
//   c o z  the comparison, the rounding and the kind of zero crossing
namespace bits {
namespace {

/// An argument whose type is not yet known.
struct Argument {
  void* pointer = nullptr;
  double number = 0;
  NppiSize size{};
};

template <class T>
T as(const Argument& argument) {
  if constexpr (std::is_pointer_v<T>) {
    return static_cast<T>(argument.pointer);
  } else if constexpr (std::is_same_v<T, NppiSize>) {
    return argument.size;
  } else if constexpr (std::is_enum_v<T>) {
    return static_cast<T>(static_cast<int>(argument.number));
  } else {
    return scalar<T>(argument.number);
  }
}

struct Function {
  std::string_view name, letters;
  const Element* const* elements;  ///< What each parameter points to.
  void (*call)(npb::Batch& batch, const Argument* arguments);
};

template <class Pointer, std::size_t scratch, class Positions>
struct Caller;

template <class... Parameter, std::size_t scratch, std::size_t... position>
struct Caller<NppStatus (*)(Parameter...), scratch, std::index_sequence<position...>> {
  static constexpr const Element* elements[] = {&element_of<std::remove_pointer_t<Parameter>>...};

  template <std::size_t i>
  static auto at(const Argument* arguments) {
    constexpr std::size_t parameter = i < scratch ? i : i + 1;
    return as<std::tuple_element_t<parameter, std::tuple<Parameter...>>>(arguments[parameter]);
  }

  template <auto F>
  static void call(npb::Batch& batch, const Argument* arguments) {
    batch.call<F>(at<position>(arguments)...);
  }
};

template <auto F, std::size_t scratch, std::size_t count>
constexpr Function function(std::string_view name, std::string_view letters) {
  using Calling = Caller < decltype(F), scratch,
        std::make_index_sequence<scratch<count ? count - 1 : count>>;
  return {name, letters, Calling::elements, Calling::template call<F>};
}

constexpr Function functions[] = {
#define FUNCTION(name, letters) \
  function<name, std::string_view(letters).find('-'), sizeof(letters) - 1>(#name, letters),
#include "functions.inc"
#undef FUNCTION
};

constexpr int bins = 10;

bool has(std::string_view name, std::string_view part) {
  return name.find(part) != std::string_view::npos;
}

/// Single items, since a call takes one. The typed operations have met every size class.
std::vector<Shape> shapes_of(const Function& function) {
  const bool image = function.name[3] == 'i';
  const int channels = has(function.name, "_C3R") ? 3 : has(function.name, "_C4R") ? 4 : 1;
  const Layout layout = image ? Layout::planes : Layout::rows;
  std::vector<Shape> shapes;
  const auto add = [&](Values values, std::size_t width, std::size_t height, std::size_t offset) {
    shapes.push_back({layout, values, image ? width : width * height, image ? height : 1, 1, offset,
                      offset, channels});
  };
  add(Values::ordinary, 1, 1, 0);
  add(Values::ordinary, 16, 4, 0);
  add(Values::ordinary, 37, 11, 1);
  add(Values::wide, 9, 5, 2);
  add(Values::special, 7, 3, 0);
  add(Values::special, 33, 9, 3);
  add(Values::offset, 24, 10, 0);
  add(Values::ordinary, 150, 70, 1);
  return shapes;
}

double number_for(char letter, const Function& function, const Recorder& recorder) {
  switch (letter) {
    case 'l':
      return 3;
    case 'h':
      return 3 + 4 * bins + recorder.turn(2);
    case 'q':
      return bins + 1;
    case 'k':
      return recorder.turn(4) * 2 - 2;
    case 'c':
      return recorder.turn(2) == 0 ? NPP_CMP_LESS : NPP_CMP_GREATER;
    case 'o':
      return has(function.name, "16f") ? int{NPP_RND_NEAR} : recorder.turn(3);
    case 'z':
      return recorder.turn(3);
    default:
      return 7.3;
  }
}

void add_call(Recorder& recorder, const Function& function, npb::Batch& batch, const Shape& shape) {
  constexpr std::string_view operands = "abmd";
  std::vector<Argument> arguments(function.letters.size());
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const char letter = function.letters[i];
    Argument& argument = arguments[i];
    if (const std::size_t operand = operands.find(letter); operand != std::string_view::npos) {
      argument.pointer = recorder.data(*function.elements[i], static_cast<Operand>(operand), shape);
    } else if (letter == 'r') {
      argument.pointer = recorder.results(*function.elements[i], bins);
    } else if (letter == 's') {
      argument.number = static_cast<double>(shape.pitch() * function.elements[i - 1]->bytes());
    } else if (letter == 'n') {
      argument.number = static_cast<double>(shape.width);
      argument.size = {static_cast<int>(shape.width), static_cast<int>(shape.height)};
    } else {
      argument.number = number_for(letter, function, recorder);
    }
  }
  function.call(batch, arguments.data());
}

}  // namespace

void record_calls(Recorder& recorder) {
  for (const Function& function : functions) {
    recorder.run(shapes_of(function), [&](npb::Batch& batch, const Shape& shape) {
      add_call(recorder, function, batch, shape);
    });
    recorder.end_group(std::string(function.name));
  }
}

}  // namespace bits
