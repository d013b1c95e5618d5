#include "tests/chains/random_chain.hpp"

#include <algorithm>
#include <cstring>
#include <iterator>
#include <ostream>

#include <nppbatch/elementwise.hpp>

namespace nppbatch::test::chains {
namespace {

using Layout = Format::Layout;

/// Every filter's window fits, and a letterbox has rows between its bars.
constexpr int least_side = 8;

bool changes_size(Kind kind) { return kind == Kind::resample || kind == Kind::letterbox; }
bool makes_a_value(Kind kind) { return kind != Kind::accumulate && kind != Kind::reduce; }

int pixel_bytes(Format format) {
  return format.element_bytes() * (format.layout == Layout::planar ? 1 : format.channels);
}

/// An NV12 step that is no multiple of 4 would leave the call to NPP.
int alignment_of(Format format) {
  if (format.layout == Layout::results) return sizeof(double);
  return format.layout == Layout::nv12 ? 4 : format.element_bytes();
}

int rows_for(Format format, int height) {
  if (format.layout == Layout::nv12) return height * 3 / 2;
  return format.layout == Layout::planar ? height * format.channels : height;
}

}  // namespace

RandomChain::RandomChain(std::uint64_t seed) : seed_(seed), random_(seed) {
  const Format format =
      draw_step([](const Step& step) {
        return step.from.layout == Layout::packed || step.from.layout == Layout::signal;
      }).from;
  const bool signals = format.layout == Layout::signal;
  largest_ = signals ? NppiSize{random_.integer(least_side, random_.pick({100, 700, 5000})), 1}
                     : NppiSize{random_.integer(least_side, 70), random_.integer(least_side, 20)};
  frame_ = signals ? NppiSize{3 * largest_.width, 1} : NppiSize{96, 48};
  draw_iterations();
  draw_body(draw_frame(format));
  if (!temporaries_.empty() && random_.one_in(6)) {
    const std::size_t from = temporaries_[random_.below(temporaries_.size())];
    after_.push_back({from, add_variable(variables_[from].format, Indexing::first)});
  }
  if (random_.one_in(4)) {
    for (const std::size_t temporary : temporaries_)
      variables_[temporary].declared = !random_.one_in(3);
  }
}

template <class Predicate>
const Step& RandomChain::draw_step(Predicate suits) {
  std::vector<const Step*> choices;
  for (const Step& step : steps()) {
    if (suits(step)) choices.push_back(&step);
  }
  return *choices.at(random_.below(choices.size()));
}

void RandomChain::draw_iterations() {
  const auto any_size = [&] {
    return NppiSize{random_.integer(least_side, largest_.width),
                    random_.integer(std::min(least_side, largest_.height), largest_.height)};
  };
  const bool ragged_boxes = random_.one_in(2), ragged_tiles = random_.one_in(4);
  const NppiSize usual_tile = any_size();
  iterations_.resize(random_.one_in(4) ? random_.integer(1, 7) : random_.integer(8, 20));
  for (Iteration& iteration : iterations_) {
    const NppiSize size = ragged_boxes ? any_size() : largest_;
    iteration.box = {random_.integer(0, frame_.width - size.width),
                     random_.integer(0, frame_.height - size.height), size.width, size.height};
    iteration.tile = ragged_tiles ? any_size() : usual_tile;
  }
}

/// Some frames are made in the batch.
std::size_t RandomChain::draw_frame(Format format) {
  const std::size_t frame = add_variable(format, Indexing::box);
  if (!random_.one_in(3)) return frame;
  const Step& step = draw_step([&](const Step& choice) {
    return choice.to == format && (choice.kind == Kind::map || choice.kind == Kind::whole_frame);
  });
  const std::size_t in = add_variable(step.from, Indexing::box);
  before_.push_back({&step, in, add_variable(step.from, Indexing::box), frame, false, 3});
  return frame;
}

void RandomChain::draw_body(std::size_t source) {
  std::vector<std::size_t> values{source};  // The variables that hold one of the present size.
  bool resampled = false;
  for (int left = random_.integer(2, 7); left > 0; --left) {
    const std::size_t in = values.back();
    const Format format = variables_[in].format;
    const Step& step = draw_step([&](const Step& choice) {
      // Boxes overlap, so a step in place on the frame would leave no loop to speak of.
      return choice.from == format && !(resampled && changes_size(choice.kind)) &&
             !(in == source && choice.kind == Kind::in_place);
    });
    Statement statement{&step, in,        draw_other(format, values),
                        in,    resampled, random_.one_in(5) ? 0 : random_.integer(1, 7)};
    statement.out = draw_output(statement, left == 1);
    body_.push_back(statement);
    if (changes_size(step.kind)) {
      resampled = true;
      values.clear();
    }
    if (makes_a_value(step.kind)) values.push_back(statement.out);
  }
}

/// An earlier value of the body, or else one that no job writes, such as a window.
std::size_t RandomChain::draw_other(Format format, const std::vector<std::size_t>& values) {
  const std::size_t earlier = values[random_.below(values.size())];
  return variables_[earlier].format == format && random_.one_in(2)
             ? earlier
             : add_variable(format, Indexing::first);
}

std::size_t RandomChain::draw_output(const Statement& statement, bool last) {
  const Step& step = *statement.step;
  if (step.kind == Kind::in_place) return statement.in;
  if (step.kind == Kind::accumulate) return add_variable(step.to, Indexing::first);
  if (last || step.kind == Kind::reduce ? !random_.one_in(8) : random_.one_in(8))
    return add_variable(step.to, Indexing::own);
  for (const std::size_t used : temporaries_) {
    if (variables_[used].format == step.to && used != statement.in && used != statement.other &&
        random_.one_in(2))
      return used;
  }
  return temporaries_.emplace_back(add_variable(step.to, Indexing::first));
}

std::size_t RandomChain::add_variable(Format format, Indexing indexing) {
  const bool results = format.layout == Layout::results;
  const NppiSize size = indexing == Indexing::box ? frame_ : largest_;
  const int unit = alignment_of(format);
  const int row_bytes = results ? result_bytes : size.width * pixel_bytes(format);
  const int rows = results ? 1 : rows_for(format, size.height);
  const int step = row_bytes + unit * random_.pick({0, 0, 1, 12});
  const std::size_t first = bytes_.size();
  const std::size_t offset = first + unit * random_.pick<std::size_t>({0, 0, 0, 1, 3});
  variables_.push_back({format, indexing, offset, row_bytes, rows, step, false});

  const std::size_t items = indexing == Indexing::own ? iterations_.size() : 1;
  bytes_.resize((offset + items * variables_.back().item_bytes() + 63) / 64 * 64);
  fill(format.element, first);
  return variables_.size() - 1;
}

/// Gives the bytes from `first` on random values. Floats are small and use all their bits.
void RandomChain::fill(Format::Element element, std::size_t first) {
  for (std::size_t at = first; at < bytes_.size(); at += 4) {
    if (element == Format::Element::real) {
      const auto value = static_cast<float>(random_.between(-4, 4));
      std::memcpy(&bytes_[at], &value, 4);
    } else {
      const auto bits = static_cast<std::uint32_t>(random_.below(std::size_t{1} << 32U));
      std::memcpy(&bytes_[at], &bits, 4);
    }
  }
}

Rows RandomChain::rows_of(std::uint8_t* memory, std::size_t variable, std::size_t iteration) const {
  const Variable& own = variables_[variable];
  const NppiRect& box = iterations_[iteration].box;
  std::uint8_t* data = memory + own.offset;
  if (own.indexing == Indexing::box) data += box.y * own.step + box.x * pixel_bytes(own.format);
  if (own.indexing == Indexing::own) data += iteration * own.item_bytes();
  return {data, own.step};
}

void RandomChain::record(std::uint8_t* memory, const std::function<Batch&()>& next) const {
  const auto all_of = [&](std::size_t variable) {
    return Rows{memory + variables_[variable].offset, variables_[variable].step};
  };
  for (const Statement& statement : before_) {
    statement.step->record(next(), {all_of(statement.in), all_of(statement.other),
                                    all_of(statement.out), frame_, frame_, statement.constant});
  }
  for (std::size_t i = 0; i < iterations_.size(); ++i) {
    const NppiSize box{iterations_[i].box.width, iterations_[i].box.height};
    for (const Statement& statement : body_) {
      const Step& step = *statement.step;
      const NppiSize in_size = statement.resampled ? iterations_[i].tile : box;
      const Arguments arguments{
          rows_of(memory, statement.in, i),
          rows_of(memory, statement.other, i),
          rows_of(memory, statement.out, i),
          in_size,
          changes_size(step.kind) ? iterations_[i].tile : in_size,
          statement.constant != 0 ? statement.constant : 1 + static_cast<int>(i % 7)};
      if (step.kind == Kind::letterbox) record_fill(next(), step.to, arguments);
      step.record(next(), arguments);
    }
  }
  const auto bytes_of = [&](std::size_t variable) {
    const Variable& own = variables_[variable];
    return image(memory + own.offset, own.step, NppiSize{own.row_bytes, own.rows});
  };
  for (const auto& [from, to] : after_) next().add(copy(bytes_of(from), bytes_of(to)));
}

void RandomChain::declare_temporaries(std::uint8_t* memory, Batch& batch) const {
  for (const Variable& variable : variables_) {
    if (variable.declared) batch.temporary(memory + variable.offset, variable.item_bytes());
  }
}

void RandomChain::forget_temporaries(Bytes& bytes) const {
  for (const Variable& variable : variables_) {
    if (variable.declared) std::memset(&bytes[variable.offset], 0, variable.item_bytes());
  }
}

std::vector<const Step*> RandomChain::steps_used() const {
  std::vector<const Step*> found;
  for (const std::vector<Statement>* statements : {&before_, &body_}) {
    std::transform(statements->begin(), statements->end(), std::back_inserter(found),
                   [](const Statement& statement) { return statement.step; });
  }
  return found;
}

std::ostream& operator<<(std::ostream& out, const RandomChain& chain) {
  const auto list = [&](const char* title, const std::vector<RandomChain::Statement>& statements) {
    for (const RandomChain::Statement& statement : statements) {
      out << title << statement.step->name << " from byte " << chain.variables_[statement.in].offset
          << " to byte " << chain.variables_[statement.out].offset << '\n';
    }
  };
  out << "seed " << chain.seed_ << ", " << chain.iterations_.size() << " iterations\n";
  list("  before: ", chain.before_);
  list("  body: ", chain.body_);
  for (const auto& [from, to] : chain.after_) {
    out << "  after: copy from byte " << chain.variables_[from].offset << " to byte "
        << chain.variables_[to].offset << '\n';
  }
  return out;
}

}  // namespace nppbatch::test::chains
