// Expressions that would leave a view or a reference dangling either do not compile, or copy.
#include <type_traits>
#include <utility>

#include "tests/operations/typed_fixture.hpp"

namespace nppbatch::test {
namespace {

template <class Whole, class = void>
constexpr bool viewable = false;
template <class Whole>
constexpr bool viewable<Whole, std::enable_if_t<sizeof(signal(std::declval<Whole>())) != 0>> = true;

static_assert(viewable<Buffer<float>&> && viewable<const Buffer<float>&>);
static_assert(!viewable<Buffer<float>> && !viewable<const Buffer<float>>);

static_assert(std::is_convertible_v<Lease&, Lane> && std::is_move_constructible_v<Lease>);
static_assert(!std::is_convertible_v<Lease, Lane>);

static_assert(std::is_reference_v<decltype(std::declval<Submission&>().warnings())>);
static_assert(!std::is_reference_v<decltype(std::declval<Submission>().warnings())>);

using WholeBuffers = TypedTest;

TEST_P(WholeBuffers, AreSignals) {
  const Buffer<float> input = upload<float>({1, 2, 3});
  Buffer<float> out = runtime().allocate<float>(3);
  run(square(signal(input), signal(out)));
  EXPECT_EQ(out.download(), (std::vector<float>{1, 4, 9}));

  const Buffer<float> empty;
  auto* total = output<float>();
  EXPECT_EQ(result(sum(signal(empty), total), total), 0);
}

NPPBATCH_TEST_ON(WholeBuffers, fused_targets());

}  // namespace
}  // namespace nppbatch::test
