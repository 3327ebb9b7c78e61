#include "platform/checked_output.h"

#include <gmock/gmock.h>

#include <sstream>

namespace tictactoe {
namespace {

TEST(CheckedOutputTest, PassesTextOn) {
  std::stringbuf target;
  CheckedOutput checked(target);

  std::ostream(&checked) << "text" << 1 << '\n';

  EXPECT_EQ(target.str(), "text1\n");
}

TEST(CheckedOutputTest, AFailureCarriesTheSystemsReason) {
  struct FullDisk : std::streambuf {
    int_type overflow(int_type /*byte*/) override {
      errno = ENOSPC;
      return traits_type::eof();
    }
  } target;
  CheckedOutput checked(target);

  EXPECT_THAT([&] { checked.sputc('x'); },
              testing::Throws<std::ios::failure>(
                  testing::Property(&std::ios::failure::code, std::errc::no_space_on_device)));
}

}  // namespace
}  // namespace tictactoe
