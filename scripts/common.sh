# shellcheck shell=bash
# Shared by the other scripts. All that it prints goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# shellcheck disable=SC2034
{
  program_packages=(g++ cmake make libcli11-dev libfmt-dev libspdlog-dev nlohmann-json3-dev
    libncurses-dev libutf8proc-dev ncurses-base)
  test_packages=(libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev python3 tmux git)
}

# install_packages NAME...: installs those of the Debian packages that are missing.
install_packages() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    return 0 # There is no telling here. If the build fails, `configure` lists what it needs.
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null) =~ ^installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "Missing packages. As root, run: apt-get install ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi
  echo "Installing: ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq </dev/null >&2 || true # One dead source need not stop the rest.
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2
}

# configure PRESET [CMAKE_ARGUMENT...]
configure() {
  if ! (cd "$root" && cmake --log-level=WARNING --preset "$@") </dev/null >&2; then
    echo "The program needs, by their Debian names: ${program_packages[*]}" >&2
    echo "The tests also need: ${test_packages[*]}" >&2
    return 1
  fi
}

# build FOLDER [TARGET...]
build() {
  local targets=("${@:2}")
  cmake --build "$root/$1" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "${targets[@]:-all}" </dev/null >&2
}
