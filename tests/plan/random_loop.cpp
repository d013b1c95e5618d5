#include "tests/plan/random_loop.hpp"

#include <algorithm>

#include <nppbatch/nppbatch.hpp>

namespace nppbatch::test {
namespace {

constexpr std::size_t max_iterations = 24, max_width = 12, max_height = 5;

/// Sources, results and temporaries each have a third of the device's memory.
constexpr std::size_t third = RandomLoop::device_bytes / 3;

}  // namespace

bool RandomLoop::Area::meets(const Area& other) const {
  for (std::size_t i = 0; i < size(); ++i) {
    const std::size_t into = at(i) - other.offset;
    if (at(i) >= other.offset && into / other.stride() < other.planes &&
        into % other.stride() / other.pitch < other.height && into % other.pitch < other.width)
      return true;
  }
  return false;
}

RandomLoop::RandomLoop(std::uint64_t seed, bool capturable) : random_(seed) {
  std::vector<Name> temporaries(1 + random_.below(3)), written;
  for (Name& name : temporaries) {
    name = draw_temporary();
    if (steady_ && !random_.one_in(10))
      name.buffers = 1, name.pitch = std::max(name.pitch, max_width);
    if (random_.one_in(5))
      declared_.push_back({name.offset, random_.pick<std::size_t>({6, max_width}), max_height,
                           std::max(name.pitch, max_width)});
  }
  std::vector<Statement> body(2 + random_.below(5));
  for (Statement& statement : body) statement = draw_statement(temporaries, written, capturable);

  if (random_.one_in(steady_ ? 30 : 5)) {
    for (Statement& statement : body) statement.planes = random_.one_in(5) ? 1 : 2;
  }

  const bool ragged = !random_.one_in(3);
  const std::size_t tallest = random_.one_in(3) ? 1 : max_height,
                    iterations = steady_ ? max_iterations - random_.below(16)
                                         : 2 + random_.below(max_iterations - 1);
  const auto add_outside = [&] {
    while (steady_ && random_.one_in(3)) {
      Statement statement = draw_statement(temporaries, written, capturable);
      if (!random_.one_in(4))
        statement.out = {Name::Kind::result, random_.below(2 * third / 2048) * 2048, 80, 0, 1, 0};
      add_step(statement, 0, max_width, 9);
    }
  };
  add_outside();
  for (std::size_t iteration = 0; iteration < iterations; ++iteration) {
    const std::size_t width = ragged ? 3 + random_.below(max_width - 2) : max_width;
    const std::size_t height = ragged ? 1 + random_.below(tallest) : tallest;
    for (const Statement& statement : body) {
      if (random_.one_in(statement.rarity)) add_step(statement, iteration, width, height);
    }
  }
  add_outside();
}

RandomLoop::Name RandomLoop::draw_temporary() {
  // Some lie side by side in one image, and some across each other.
  const std::size_t place =
      random_.one_in(2) ? 2048 * random_.below(3) : random_.pick({0, 3, 12, 16, 70});
  return {Name::Kind::temporary,
          2 * third + place + random_.pick({0, 0, 1, 37}),
          random_.pick<std::size_t>({0, 0, max_width, 32, 32, 33, 256}),
          random_.pick<std::size_t>({0, 0, 2}),
          random_.pick<std::size_t>({1, 1, 1, 1, 2, 5}),
          random_.pick<std::size_t>({1, 16, 35, 400})};
}

/// Results in an image. Some overlap their neighbours to the right or below, and some wrap round.
RandomLoop::Name RandomLoop::draw_tiles() {
  constexpr std::size_t pitch = 64;
  return {Name::Kind::result,
          third,
          pitch,
          0,
          max_iterations,
          random_.pick<std::size_t>({max_width - 1, max_width, max_width, max_width + 1}),
          random_.pick<std::size_t>({4, 4, 5, 6}),
          pitch * random_.pick<std::size_t>({max_height - 1, max_height, max_height})};
}

RandomLoop::Statement RandomLoop::draw_statement(const std::vector<Name>& temporaries,
                                                 std::vector<Name>& written, bool capturable) {
  const auto own_place = [&](Name::Kind kind, std::size_t first) {
    return Name{kind,
                first + 2048 * random_.below(kind == Name::Kind::host ? 2 : 4),
                steady_ ? max_width + 1 : 0,
                1,
                random_.one_in(10) ? 1 : max_iterations,
                80};
  };
  const auto any_temporary = [&] { return temporaries[random_.below(temporaries.size())]; };
  const auto input = [&] {
    if (random_.one_in(15)) return any_temporary();
    if (random_.one_in(15)) {
      Name beside = any_temporary();
      beside.offset += max_width + random_.below(6);
      return beside;
    }
    return written.empty() || random_.one_in(5) ? own_place(Name::Kind::source, 0)
                                                : written[random_.below(written.size())];
  };
  Statement statement{random_.pick({Action::fill, Action::copy, Action::copy, Action::copy,
                                    Action::minimum, Action::minimum, Action::greatest}),
                      input(),
                      input(),
                      any_temporary(),
                      random_.one_in(6) ? 1U : 0U,
                      random_.one_in(8) ? 3U : 1U};
  if (steady_ && !random_.one_in(10))
    statement.rarity = 1, statement.inset = written.empty() ? 0 : statement.inset;
  if (!capturable && !steady_ && random_.one_in(6)) {
    statement.action = random_.pick(
        {Action::task, Action::relocatable_task, Action::relocatable_task, Action::barrier});
    if (statement.action != Action::relocatable_task) statement.rarity = random_.pick({1, 6, 6});
  }
  if (!written.empty() && random_.one_in(3))
    statement.out = tiled_ ? tiles_ : own_place(Name::Kind::result, third);
  if (statement.action == Action::minimum && random_.one_in(2) &&
      statement.a.kind == Name::Kind::temporary)
    statement.out = statement.a;
  if (statement.action == Action::copy && !capturable && random_.one_in(3))
    (random_.one_in(3) ? statement.a : statement.out) = own_place(Name::Kind::host, device_bytes);
  if (statement.out.kind == Name::Kind::temporary) written.push_back(statement.out);
  writes_tiles_ = writes_tiles_ || (tiled_ && statement.out.kind == Name::Kind::result);
  return statement;
}

void RandomLoop::add_step(const Statement& statement, std::size_t iteration, std::size_t width,
                          std::size_t height) {
  const auto area = [&](const Name& name) {
    return Area{name.offset_in(iteration) + statement.inset, width - statement.inset, height,
                name.pitch != 0 ? name.pitch : width + name.padding, statement.planes};
  };
  Step step{statement.action, area(statement.a), area(statement.b), area(statement.out),
            static_cast<std::uint8_t>(random_.below(256))};
  if (step.action == Action::greatest)
    step.out.width = step.out.height = step.out.planes = step.a.planes = 1;
  const auto fits = [](const Area& area) {
    const std::size_t last = area.at(area.size() - 1);
    return last < (area.offset < device_bytes ? device_bytes : device_bytes + host_bytes);
  };
  if (!fits(step.a) || !fits(step.b) || !fits(step.out)) return;
  const auto spoils = [&](const Area& input) {
    const bool in_place = step.action == Action::minimum && input.offset == step.out.offset &&
                          input.pitch == step.out.pitch;
    return !in_place && input.meets(step.out);
  };
  if (step.action != Action::fill && spoils(step.a)) return;
  if (step.action == Action::minimum && spoils(step.b)) return;
  steps_.push_back(step);
}

RandomLoop::Bytes RandomLoop::initial_bytes() {
  Random random(0);
  Bytes bytes(device_bytes + host_bytes);
  for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(random.below(256));
  return bytes;
}

/// `a` and `out` point to the first byte of each.
void RandomLoop::run_task(const Step& step, const std::uint8_t* a, std::uint8_t* out) {
  for (std::size_t i = 0; i < step.out.size(); ++i)
    out[step.out.at(i) - step.out.offset] =
        static_cast<std::uint8_t>(a[step.a.at(i) - step.a.offset] + step.value);
}

bool RandomLoop::has_barrier() const {
  return std::any_of(steps_.begin(), steps_.end(),
                     [](const Step& step) { return step.action == Action::barrier; });
}

bool RandomLoop::has_task() const {
  return std::any_of(steps_.begin(), steps_.end(),
                     [](const Step& step) { return step.action >= Action::task; });
}

void RandomLoop::run(Bytes& bytes) const {
  for (const Step& step : steps_) {
    if (step.action >= Action::task) {
      run_task(step, &bytes[step.a.offset], &bytes[step.out.offset]);
    } else if (step.action == Action::greatest) {
      std::uint8_t& greatest = bytes[step.out.offset] = 0;
      for (std::size_t i = 0; i < step.a.size(); ++i)
        greatest = std::max(greatest, bytes[step.a.at(i)]);
    } else {
      for (std::size_t i = 0; i < step.out.size(); ++i) {
        const std::uint8_t a = bytes[step.a.at(i)], b = bytes[step.b.at(i)];
        bytes[step.out.at(i)] = step.action == Action::fill   ? step.value
                                : step.action == Action::copy ? a
                                                              : std::min(a, b);
      }
    }
  }
}

void RandomLoop::forget_temporaries(Bytes& bytes) const {
  for (const Area& area : declared_) {
    for (std::size_t i = 0; i < area.size(); ++i) bytes[area.at(i)] = 0;
  }
}

Batch RandomLoop::record(std::uint8_t* device, std::uint8_t* host) const {
  const auto data = [&](const Area& area) {
    return area.offset < device_bytes ? device + area.offset : host + (area.offset - device_bytes);
  };
  const auto view = [&](const Area& area) {
    return planes(image(data(area), area.pitch, area.width, area.height), area.planes,
                  area.stride());
  };
  Batch batch;
  for (const Area& area : declared_) batch.temporary(view(area));
  for (const Step& step : steps_) {
    std::uint8_t *const a = data(step.a), *const out = data(step.out);
    switch (step.action) {
      case Action::fill:
        batch.add(fill(step.value, view(step.out)));
        break;
      case Action::copy:
        batch.add(copy(view(step.a), view(step.out)));
        break;
      case Action::minimum:
        batch.add(minimum(view(step.a), view(step.b), view(step.out)));
        break;
      case Action::greatest:
        batch.add(max_value(view(step.a), out));
        break;
      default:
        Task made =
            task(step.action == Action::barrier ? Footprint()
                                                : overwrites(view(step.out)).reads(view(step.a)),
                 [=](const Lane& lane) { run_task(step, lane.address(a), lane.address(out)); });
        if (step.action == Action::relocatable_task) made.relocatable();
        batch.add(made.on_cpu([=] { run_task(step, a, out); }));
    }
  }
  return batch;
}

}  // namespace nppbatch::test
