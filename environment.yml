# Every dependency from conda-forge, for Linux and macOS. See docs/building.md.
name: tictactoe
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - cmake
  - make
  # The program
  - cli11
  - fmt
  - libiconv
  - libutf8proc
  - ncurses
  - nlohmann_json
  - spdlog >=1.15  # Some older builds carry a second copy of fmt.
  # The tests
  - benchmark
  - git
  - gmock
  - gtest
  - python
  - rapidcheck
  - tmux
