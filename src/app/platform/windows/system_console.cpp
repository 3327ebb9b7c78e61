#include "platform/system_console.h"

#include <windows.h>

#include <array>
#include <csignal>
#include <string>

#include "platform/byte_input.h"
#include "platform/environment.h"
#include "platform/file_descriptor.h"
#include "platform/interrupted.h"

namespace tictactoe {
namespace {

using Event = std::unique_ptr<void, decltype(&CloseHandle)>;

/// Set by Ctrl-C. A handler gets no argument of ours, so it finds the event by name.
Event interruptionEvent() {
  const std::wstring name = L"tictactoe-interrupted-" + std::to_wstring(GetCurrentProcessId());
  return {CreateEventW(nullptr, /*bManualReset=*/TRUE, /*bInitialState=*/FALSE, name.c_str()),
          CloseHandle};
}

/// Windows calls this on a thread of its own.
BOOL WINAPI onInterruption(DWORD kind) {
  SetEvent(interruptionEvent().get());
  CancelIoEx(GetStdHandle(STD_INPUT_HANDLE), nullptr);
  // The window is closing, and the process ends when this returns. Leave time to save.
  if (kind == CTRL_CLOSE_EVENT) Sleep(4000);
  return TRUE;
}

/// Typing arrives as UTF-16, since a console cannot be relied on to give UTF-8.
std::size_t readTyping(std::span<char> buffer) {
  constexpr wchar_t kControlZ = 0x1a;  // The end of input, at the start of a line.
  std::array<wchar_t, 8192> typed{};
  DWORD count = 0;
  ReadConsoleW(GetStdHandle(STD_INPUT_HANDLE), typed.data(), static_cast<DWORD>(typed.size()),
               &count, nullptr);
  if (count == 0 || typed.front() == kControlZ) return 0;
  return WideCharToMultiByte(CP_UTF8, 0, typed.data(), static_cast<int>(count), buffer.data(),
                             static_cast<int>(buffer.size()), nullptr, nullptr);
}

class WindowsConsole final : public SystemConsole {
 public:
  WindowsConsole() { SetConsoleCtrlHandler(onInterruption, TRUE); }
  WindowsConsole(const WindowsConsole&) = delete;
  WindowsConsole& operator=(const WindowsConsole&) = delete;
  ~WindowsConsole() override { SetConsoleCtrlHandler(onInterruption, FALSE); }

  std::streambuf& input() override { return input_; }

  std::unique_ptr<Terminal> openFullScreen(std::ostream& err) override {
    if (isInteractive()) {
      err << "On Windows, the full screen needs WSL. This is line mode; --plain hides this note.\n";
    }
    return nullptr;
  }

  [[nodiscard]] bool isInterrupted() const override {
    return WaitForSingleObject(interruption_.get(), 0) == WAIT_OBJECT_0;
  }

 private:
  std::size_t read(std::span<char> buffer) const {
    throwIfInterruptedWithin(0);
    try {
      const bool isTyped = isTerminal(StandardStream::Input);
      const std::size_t count = isTyped ? readTyping(buffer) : readSome(kStandardInput, buffer);
      // Ctrl-C ends a read with nothing, a moment before the handler runs.
      if (isTyped && count == 0) throwIfInterruptedWithin(200);
      return count;
    } catch (const std::system_error&) {
      throwIfInterruptedWithin(0);  // The handler has cancelled the read.
      throw;
    }
  }

  void throwIfInterruptedWithin(DWORD milliseconds) const {
    if (WaitForSingleObject(interruption_.get(), milliseconds) == WAIT_OBJECT_0) {
      throw Interrupted(SIGINT);
    }
  }

  Event interruption_ = interruptionEvent();
  ByteInput input_{[this](std::span<char> buffer) { return read(buffer); }};
};

}  // namespace

std::unique_ptr<SystemConsole> openSystemConsole() { return std::make_unique<WindowsConsole>(); }

}  // namespace tictactoe
