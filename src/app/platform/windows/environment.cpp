#include "platform/environment.h"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>
#include <iostream>

#include "platform/file_descriptor.h"
#include "text/path.h"

namespace tictactoe {

// `_isatty` would also say yes to NUL.
bool isTerminal(StandardStream stream) {
  const DWORD name = stream == StandardStream::Input    ? STD_INPUT_HANDLE
                     : stream == StandardStream::Output ? STD_OUTPUT_HANDLE
                                                        : STD_ERROR_HANDLE;
  DWORD mode = 0;
  return GetConsoleMode(GetStdHandle(name), &mode) != 0;
}

std::filesystem::path homeFolder() { return pathOf(variable("USERPROFILE")); }

std::filesystem::path stateFolder() {
  const std::filesystem::path state = pathOf(variable("LOCALAPPDATA"));
  return state.is_absolute() ? state / "tictactoe" : "";
}

void endBySignal(int /*signal*/) { ExitProcess(CONTROL_C_EXIT); }

// Arguments, variables and file names are UTF-8 already: see utf8.rc.
StandardStreamSetup::StandardStreamSetup() {
  _setmode(kStandardInput, _O_BINARY);  // Text mode would damage UTF-16.
  // In text mode, the C library may read our bytes in another code page on their way to a console.
  if (isTerminal(StandardStream::Output)) _setmode(_fileno(stdout), _O_BINARY);
  if (isTerminal(StandardStream::Errors)) _setmode(_fileno(stderr), _O_BINARY);

  // The console outlives this program, so it gets its own code page back.
  restore_ = [before = GetConsoleOutputCP()] {
    std::cout.flush();
    SetConsoleOutputCP(before);
  };
  SetConsoleOutputCP(CP_UTF8);
}

}  // namespace tictactoe
