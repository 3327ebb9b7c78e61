# shellcheck shell=bash
# Gets packages, which the scripts ask for by their Debian names. It prints to standard error.

# shellcheck disable=SC2034
{
  program_packages=(g++ cmake make libcli11-dev libfmt-dev libspdlog-dev nlohmann-json3-dev
    libncurses-dev libutf8proc-dev ncurses-base)
  test_packages=(libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev python3 tmux git
    procps)
}

# names_for MANAGER DEBIAN_NAME...: what that manager calls them. A dash: none is needed.
# An exclamation mark: it is needed, but that manager has no package.
names_for() {
  awk -v manager="$1" -v wanted=" ${*:2} " '
    NR == 1 { for (i = 1; i <= NF; i++) if ($i == manager) column = i; next }
    index(wanted, " " $1 " ") && $column != "-" { print ($column == "!" ? "!" $1 : $column) }' <<'TABLE'
apt                  brew              dnf                     pacman         msys2
g++                  -                 gcc-c++                 gcc            gcc
cmake                cmake             cmake                   cmake          cmake
make                 -                 make                    make           ninja
libcli11-dev         cli11             cli11-devel             cli11          cli11
libfmt-dev           fmt               fmt-devel               fmt            fmt
libspdlog-dev        spdlog            spdlog-devel            spdlog         spdlog
nlohmann-json3-dev   nlohmann-json     json-devel              nlohmann-json  nlohmann-json
libncurses-dev       ncurses           ncurses-devel           ncurses        -
libutf8proc-dev      utf8proc          utf8proc-devel          libutf8proc    libutf8proc
ncurses-base         -                 ncurses-base            -              -
libgtest-dev         googletest        gtest-devel             gtest          gtest
libgmock-dev         -                 gmock-devel             -              -
librapidcheck-dev    -                 rapidcheck-devel        rapidcheck     -
libbenchmark-dev     google-benchmark  google-benchmark-devel  benchmark      benchmark
python3              python            python3                 python         python
tmux                 tmux              tmux                    tmux           -
git                  -                 git                     git            -
procps               -                 procps-ng               procps-ng      -
libboost-dev         boost             boost-devel             boost          boost
libsqlite3-dev       sqlite            sqlite-devel            sqlite         sqlite3
sqlite3              sqlite            sqlite                  sqlite         sqlite3
libsqlitecpp-dev     sqlitecpp         sqlitecpp-devel         !              !
TABLE
}

install_advice= # What the user must run, where the scripts do not install.

has_command() { command -v "$1" >/dev/null; }

package_manager() {
  if [[ ${CONDA_PREFIX:-} == */tictactoe ]]; then
    echo conda # The environment from environment.yml is active, and has everything.
  elif has_command apt-get && has_command dpkg-query; then
    echo apt
  elif has_command brew; then
    echo brew
  elif has_command dnf; then
    echo dnf
  elif has_command pacman && [[ -n ${MINGW_PACKAGE_PREFIX:-} ]]; then
    echo msys2
  elif has_command pacman; then
    echo pacman
  fi
}

# is_installed MANAGER NAME
is_installed() {
  case $1 in
    apt) [[ $(dpkg-query -W -f='${db:Status-Status}\n' "$2") == installed* ]] ;;
    brew) [[ -d $(brew --prefix)/opt/$2 ]] ;;
    dnf) rpm -q --whatprovides "$2" ;;
    pacman | msys2) pacman -Q "$2" ;;
  esac >/dev/null 2>&1
}

install_with_apt() {
  local as_root=(env)
  if ((EUID != 0)); then
    if ! has_command sudo; then
      echo "Missing packages. As root, run: apt-get install $*"
      return 1
    fi
    as_root=(sudo env)
  fi
  echo "Installing: $*"
  flock 9 # Another of these scripts may be installing too.
  "${as_root[@]}" apt-get update -qq || true # One dead source need not stop the rest.
  "${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    -o DPkg::Lock::Timeout=300 "$@"
} 9</var/lib/apt

# install_packages DEBIAN_NAME...: installs those that are missing, or says how to.
install_packages() {
  local manager name names missing=()
  if [[ ${MSYSTEM:-} == MSYS ]]; then
    echo "This is MSYS2's own shell. Open \"MSYS2 UCRT64\" from the Start menu, and run this there." >&2
    return 1
  fi
  manager=$(package_manager)
  case $manager in
    conda | "") return 0 ;; # If the build fails, `configure` lists what it needs.
    apt) names=$* ;;
    *) names=$(names_for "$manager" "$@") ;;
  esac
  for name in $names; do
    if [[ $name == "!"* ]]; then
      echo "This also needs ${name#!} (its Debian name), which pacman does not have. Build it" \
        "from its source, or use conda as docs/building.md says." >&2
      continue
    fi
    [[ $manager != msys2 ]] || name=$MINGW_PACKAGE_PREFIX-$name
    is_installed "$manager" "$name" || missing+=("$name")
  done
  ((${#missing[@]} > 0)) || return 0

  case $manager in
    apt) install_with_apt "${missing[@]}" ;;
    brew) echo "Installing: ${missing[*]}" && brew install "${missing[@]}" ;;
    dnf) install_advice="Missing packages. Run: sudo dnf install ${missing[*]}" ;;
    pacman) install_advice="Missing packages. Run: sudo pacman -S --needed ${missing[*]}" ;;
    msys2) install_advice="Missing packages. Run: pacman -S --needed ${missing[*]}" ;;
  esac </dev/null >&2
  [[ -z $install_advice ]] || echo "$install_advice" >&2
}

# The folders that hold those packages, where CMake would not look by itself.
package_prefixes() {
  case $(package_manager) in
    conda) echo "$CONDA_PREFIX" ;;
    brew) echo "$(brew --prefix)/opt/ncurses:$(brew --prefix)" ;; # The system's ncurses is old.
  esac
}
