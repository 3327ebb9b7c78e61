# shellcheck shell=bash
# Shared by the scripts that build examples/online. Source common.sh first.

# shellcheck disable=SC2034,SC2154
{
  online=$root/examples/online
  boost=libboost-dev # Debian 12 gives that name to a version that is too old.
  ! grep -qs bookworm /etc/os-release || boost=libboost1.81-dev
  online_packages=(g++ cmake make "$boost" libsqlitecpp-dev libsqlite3-dev libcli11-dev
    libspdlog-dev)
}

# configure_online [CMAKE_ARGUMENT...]
configure_online() {
  run_cmake "The server needs Boost 1.81 or later, SQLiteCpp, CLI11 and spdlog.
Not every system has them: Ubuntu 22.04 has only Boost 1.74. conda-forge has them all:
  conda env create -f environment.yml && conda activate tictactoe
  conda install -c conda-forge libboost-devel sqlitecpp
  rm -rf build-online && scripts/serve" \
    -S "$online" -B "$root/build-online" -DCMAKE_BUILD_TYPE=Release \
    -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 -DCMAKE_EXPORT_COMPILE_COMMANDS=ON \
    -DCMAKE_DISABLE_FIND_PACKAGE_tictactoe=ON "$@"
}

# Makes build-online/tictactoe-online.
build_server() {
  install_packages "${online_packages[@]}"
  [[ -f $root/build-online/cmake_install.cmake ]] || configure_online -DONLINE_BUILD_TESTS=OFF
  build build-online tictactoe-online
}

# Each connection is an open file, and many systems start with room for only 256 or 1,024.
allow_many_connections() {
  ulimit -S -n 32768 2>/dev/null || ulimit -S -n hard
}

install_node_packages() {
  has_command npm || install_packages nodejs npm
  (cd "$online" && npm ci --no-audit --no-fund --ignore-scripts) >&2
}
