# shellcheck shell=bash disable=SC2034
# What the scripts share: the lists of packages, and the steps that install, configure and build. Source it.

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd)
build=$root/build
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

game_packages=(
    build-essential cmake ninja-build pkg-config libsfml-dev librapidxml-dev libstb-dev libhwy-dev libcli11-dev
    libfmt-dev libexpected-dev nlohmann-json3-dev libutfcpp-dev zlib1g-dev fonts-vollkorn libx11-dev libxrandr-dev
    libsndfile1-dev libzip-dev fonts-wqy-microhei fonts-dejavu-core
)
test_packages=(
    libxml2-utils desktop-file-utils python3
    libgtest-dev libgmock-dev xvfb xauth xdotool libbenchmark-dev libgl-dev libgl1-mesa-dri clang
)
sanitizer_packages=(libclang-rt-dev llvm)
packaging_packages=(dpkg-dev file patchelf)
lint_packages=(clang-format shellcheck)

say() { printf '%s\n' "$*" >&2; }

fail() {
    say "$@"
    exit 1
}

have() { command -v "$1" >/dev/null; }

# Installs those of the given Debian packages that are missing.
install_packages() {
    if ! have apt-get || ! have dpkg-query; then
        say "This system has no apt. If the build fails, install its own versions of these Debian packages:"
        say "  $*"
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f='<${db:Status-Status}>' "$package" 2>/dev/null) == *'<installed>'* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    local command=(apt-get install -y --no-install-recommends "${missing[@]}")
    if ((EUID != 0)); then
        have sudo || fail "Packages are missing, and there is no sudo. As root, run: ${command[*]}"
        as_root=(sudo)
    fi
    say "Installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}"
    # One broken source fails the update, though the others may have all that we need.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive "${command[@]}" >&2 ||
        fail "The packages could not be installed. As root, run: ${command[*]}"
}

# Prints the path of clang-tidy 22, which skips system headers and so is several times as fast as Debian 12's.
find_clang_tidy() {
    local tools=${XDG_CACHE_HOME:-$HOME/.cache}/cresset/clang-22
    command -v clang-tidy-22 && return
    if [[ ! -x $tools/bin/clang-tidy ]]; then
        have micromamba || fail "The linter needs clang-tidy-22, or micromamba to install it from conda-forge."
        say "Installing clang-tidy 22 in $tools"
        micromamba create --quiet --yes --prefix "$tools" --override-channels --channel conda-forge \
            clang-tools=22 clang-22 >&2 || fail "clang-tidy 22 could not be installed."
    fi
    echo "$tools/bin/clang-tidy"
}

is_configured() { [[ -f $build/build.ninja || -f $build/Makefile ]]; }

# Configures $build for Release, with any further CMake options.
configure() {
    local generator=()
    # A folder keeps the generator that it was first given.
    if [[ ! -f $build/CMakeCache.txt ]] && have ninja; then generator=(-G Ninja); fi
    cmake -S "$root" -B "$build" "${generator[@]}" -DCMAKE_BUILD_TYPE=Release "$@" >/dev/null
}

compile() { cmake --build "$build" --parallel "$jobs" "$@" >&2; }
