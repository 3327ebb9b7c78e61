# shellcheck shell=bash
# Shared by the other scripts. All that it prints goes to standard error.
# They keep to bash 3.2 and to options that BSD tools have, for macOS.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cores=$(getconf _NPROCESSORS_ONLN)

# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"

# run_cmake NEEDS CMAKE_ARGUMENT...: if it fails, prints NEEDS and how to install packages here.
run_cmake() {
  local needs=$1
  shift
  if ! (cd "$root" && CMAKE_PREFIX_PATH=${CMAKE_PREFIX_PATH:+$CMAKE_PREFIX_PATH:}$(package_prefixes) \
    cmake --log-level=NOTICE "$@") </dev/null >&2; then
    echo "$needs" >&2
    [[ -z $install_advice ]] || echo "$install_advice" >&2
    return 1
  fi
}

# configure PRESET [CMAKE_ARGUMENT...]
configure() {
  run_cmake "The program needs, by their Debian names: ${program_packages[*]}
The tests also need: ${test_packages[*]}" --preset "$@" \
    -DCMAKE_PROJECT_tictactoe_INCLUDE="$root/cmake/QuickBuild.cmake"
}

# build FOLDER [TARGET...]
build() {
  local folder=$1
  shift
  cmake --build "$root/$folder" --parallel "$cores" --target "${@:-all}" </dev/null >&2
}

# run_tests FOLDER [CTEST_ARGUMENT...]
run_tests() {
  local folder=$1
  shift
  ctest --test-dir "$root/$folder" --parallel "$cores" --output-on-failure --no-tests=error "$@"
}
