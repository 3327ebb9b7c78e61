#include "platform/text_input.h"

#include <fmt/format.h>
#include <iconv.h>

#include <algorithm>
#include <bit>
#include <cerrno>
#include <string>
#include <system_error>
#include <utility>

#include "text/errors.h"

namespace tictactoe {
namespace {

class Decoder final : public std::streambuf {
 public:
  Decoder(std::streambuf& source, std::uint64_t mostBytes)
      : source_(source), mostBytes_(mostBytes) {}

 private:
  int_type underflow() override try {
    text_.clear();
    while (text_.empty() && !ended_) {
      readAvailableBytes();
      text_ = fromUtf16_ ? convertUtf16() : std::exchange(bytes_, {});
    }
    setg(text_.data(), text_.data(), text_.data() + text_.size());
    return text_.empty() ? traits_type::eof() : traits_type::to_int_type(text_.front());
  } catch (const std::system_error& failure) {
    throw InputError("it cannot be read: " + failure.code().message());
  }

  /// It waits for no more than it must, since a person may be typing.
  void readAvailableBytes() {
    const int first = source_.sgetc();
    ended_ = first == traits_type::eof();
    if (ended_) return;

    const bool mayBeMark = bytesRead_ == 0 && first >= 0xef;
    std::string more(std::clamp<std::streamsize>(source_.in_avail(), mayBeMark ? 3 : 1, 1 << 16),
                     0);
    more.resize(source_.sgetn(more.data(), std::ssize(more)));
    requireSizeAtMost(bytesRead_ += more.size(), mostBytes_);
    bytes_ += more;

    if (mayBeMark && bytes_.starts_with("\xef\xbb\xbf")) bytes_.erase(0, 3);
    if (mayBeMark && (more.starts_with("\xff\xfe") || more.starts_with("\xfe\xff"))) {
      iconv_t converter = iconv_open("UTF-8", "UTF-16");
      if (std::bit_cast<std::intptr_t>(converter) == -1) {
        throw InputError("this system cannot read UTF-16");
      }
      fromUtf16_.reset(converter, iconv_close);
    }
  }

  /// Half a character stays in `bytes_` until the rest arrives.
  std::string convertUtf16() {
    if (ended_ && !bytes_.empty()) {
      throw InputError("it is cut short in the middle of a UTF-16 character");
    }
    std::string text(2 * bytes_.size(), 0);
    char* in = bytes_.data();
    char* out = text.data();
    std::size_t inLeft = bytes_.size();
    std::size_t outLeft = text.size();
    if (iconv(fromUtf16_.get(), &in, &inLeft, &out, &outLeft) != 0 && errno == EILSEQ) {
      throw InputError("it is not valid UTF-16");
    }
    bytes_.erase(0, bytes_.size() - inLeft);
    return text.substr(0, text.size() - outLeft);
  }

  std::streambuf& source_;
  std::uint64_t mostBytes_;
  std::uint64_t bytesRead_ = 0;
  bool ended_ = false;  ///< Remembered, because a terminal would wait again after its end of input.
  std::shared_ptr<std::remove_pointer_t<iconv_t>> fromUtf16_;
  std::string bytes_;
  std::string text_;
};

}  // namespace

TextInput::TextInput(std::streambuf& bytes, std::uint64_t mostBytes)
    : std::istream(nullptr), decoder_(std::make_unique<Decoder>(bytes, mostBytes)) {
  rdbuf(decoder_.get());
  exceptions(badbit);  // Or an error would pass for the end of the input.
}

void requireSizeAtMost(std::uint64_t bytes, std::uint64_t mostBytes) {
  if (bytes > mostBytes) {
    throw InputError(fmt::format("it is too large: the limit is {} MiB", mostBytes >> 20));
  }
}

}  // namespace tictactoe
