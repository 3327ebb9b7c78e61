# Zig as a cross-compiler for arm64 macOS. It brings libc++, and the system's headers and stubs.
set(CMAKE_SYSTEM_NAME Darwin)
set(CMAKE_SYSTEM_PROCESSOR arm64)
set(CMAKE_C_COMPILER zig cc -target aarch64-macos.14.0 -fno-sanitize=undefined -g0)
set(CMAKE_CXX_COMPILER zig c++ -target aarch64-macos.14.0 -fno-sanitize=undefined -g0)
find_program(CMAKE_AR llvm-ar-19 REQUIRED)
find_program(CMAKE_RANLIB llvm-ranlib-19 REQUIRED)
find_program(CMAKE_INSTALL_NAME_TOOL llvm-install-name-tool-19 REQUIRED)

# Zig's own linker crashes on conda's ncurses, so LLVM's links, against conda's libc++.
set(system_stubs "${ZIG_PREFIX}/lib/zig/libc/darwin/libSystem.tbd")
set(LINK_COMMAND "ld64.lld-19 -arch arm64 -platform_version macos 14.0 14.0 <OBJECTS> -o <TARGET> \
  <LINK_LIBRARIES> \"${CMAKE_FIND_ROOT_PATH}/lib/libc++.dylib\" \"${system_stubs}\"")
set(CMAKE_SKIP_RPATH ON)
# Zig has the system's iconv.h but not its library. Conda's has these names.
set(CMAKE_CXX_FLAGS_INIT "-Diconv=libiconv -Diconv_open=libiconv_open -Diconv_close=libiconv_close")

# CMake's own trials then link nothing, so one of their answers is given here.
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(Iconv_IS_BUILT_IN FALSE)

set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
