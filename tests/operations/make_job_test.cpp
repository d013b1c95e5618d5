#include "runtime/jobs/make_job.hpp"

#include <gtest/gtest.h>

#include <string>

#include <nppbatch/nppbatch.hpp>

namespace nppbatch::test {
namespace {

using detail::Op;
using detail::Type;
using detail::jobs::Argument;
using detail::jobs::make_job;

class MakeJob : public testing::Test {
 protected:
  static bool same(const Job& a, const Job& b) {
    const auto bytes = [](const Job& job) {
      return std::string(reinterpret_cast<const char*>(&job), sizeof job);
    };
    return bytes(a) == bytes(b);
  }

  static std::string refusal(Op op, const std::vector<Argument>& arguments) {
    try {
      static_cast<void>(make_job(op, arguments));
    } catch (const InvalidArgument& error) {
      return error.what();
    }
    return "";
  }

  float pixels_[48]{}, out_[48]{};
  std::uint8_t mask_[16]{};
  int x_ = 0, y_ = 0;
  const float two_ = 2;
  const Argument floats_ = Argument::view(Type::f32, signal(pixels_, 48).operand());
  const Argument value_ = Argument::array(Type::f32, out_);
};

TEST_F(MakeJob, GivesWhatTheTypedFunctionDoes) {
  const auto masked = image(pixels_, 16, 4, 4).masked(image(mask_, 4, 4, 4));
  EXPECT_TRUE(same(
      max_index(masked, out_, &x_, &y_),
      make_job(Op::max_index, {Argument::view(Type::f32, masked.operand()), value_,
                               Argument::array(Type::s32, &x_), Argument::array(Type::s32, &y_)})));
  EXPECT_TRUE(same(stddev(signal(pixels_, 48), out_, 1, Scale{3}),
                   make_job(Op::stddev, {floats_, value_}, {1, Scale{3}})));

  const auto in = image(pixels_, 48, 4, 4, 3), out = image(out_, 48, 4, 4, 3);
  EXPECT_TRUE(
      same(add(in, two_, out), make_job(Op::add_scalar, {Argument::view(Type::f32, in.operand()),
                                                         Argument::view(Type::f32, out.operand()),
                                                         Argument::scalar(Type::f32, &two_)})));
}

TEST_F(MakeJob, RefusesWhatWouldNotCompile) {
  const Argument wide = Argument::array(Type::s64, &x_);
  EXPECT_EQ(refusal(Op::max_index, {floats_, value_}), "max_index takes 3 or 4 arguments, not 2");
  EXPECT_EQ(refusal(Op::sum, {}), "sum takes 2 arguments, not 0");
  EXPECT_EQ(refusal(Op::sum, {floats_, floats_}), "sum, argument `sum`: it must be an array");
  EXPECT_EQ(refusal(Op::sum, {floats_, wide}),
            "sum, argument `sum`: it must be float or double, not int64");
  EXPECT_EQ(refusal(Op::max_index, {floats_, value_, wide, Argument::array(Type::s32, &y_)}),
            "max_index, argument `index`: it must be int32, not int64");
  EXPECT_EQ(refusal(Op::max_power_index, {floats_, value_, wide}),
            "max_power_index does not take float");
  EXPECT_THROW(Batch().add(make_job(Op::max_value, {floats_, value_}, {0, Scale{1}})),
               InvalidArgument);
}

TEST_F(MakeJob, LeavesBadValuesToTheCheckOfTheBatch) {
  Batch batch;
  batch.add(make_job(Op::stddev, {floats_, value_}, {-1}));
  EXPECT_THROW(Runtime(Backend::cpu).run(batch), InvalidArgument);
}

}  // namespace
}  // namespace nppbatch::test
