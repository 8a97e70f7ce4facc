# What the scripts share: installing packages and building. Source it from the checkout's root.

BUILD_PACKAGES=(gcc libc6-dev make cmake libgsl-dev libcsv-dev libinih-dev libjansson-dev libicu-dev
    libpython3-dev gettext gnuplot-nox fonts-dejavu-core)
# shellcheck disable=SC2034  # for the scripts that test
TEST_PACKAGES=(libcmocka-dev bats bubblewrap g++ libbenchmark-dev stockfish pgn-extract chromium graphviz
    poppler-utils grhino gnugo gnubg python3 jq procps libopenmpi-dev openmpi-bin texlive-latex-recommended)

say() {
    printf '==> %s\n' "$*" >&2
}

refuse() {
    echo "$0: $*" >&2
    exit 2
}

new_folder() {
    [[ ! -e $1 ]] || refuse "$1 exists, and results are never overwritten"
    mkdir -p "$1"
}

# Installs those Debian packages that are missing. Other systems are told what is needed.
need() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        say "This is not Debian. If the next step fails, install your system's equals of: $*"
        return
    fi
    local package missing=() as_root=()
    for package; do
        # Any flavour of gnuplot will do, and installing one would remove another.
        [[ $package == gnuplot-nox ]] && command -v gnuplot >/dev/null && continue
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    if ((EUID != 0)); then
        command -v sudo >/dev/null || {
            say "As root, run: apt-get install ${missing[*]}"
            return 1
        }
        as_root=(sudo)
    fi
    say "Installing missing packages${as_root[*]:+ with sudo}: ${missing[*]}"
    "${as_root[@]}" apt-get update -qq || say "Could not refresh the package lists; trying with the old ones"
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        "${missing[@]}" >/dev/null
}

need_lab_tools() {
    need clang lld llvm wasi-libc libclang-rt-dev-wasm32
    command -v npm >/dev/null || need nodejs npm
}

cores() {
    getconf _NPROCESSORS_ONLN
}

# build FOLDER [CMAKE_ARGUMENT...]: all targets, or those in TARGETS.
build() {
    local folder=$1 targets
    read -ra targets <<<"${TARGETS:-all}"
    shift
    say "Building in $folder/"
    cmake -B "$folder" --log-level=WARNING -DCMAKE_RULE_MESSAGES=OFF -DCMAKE_TARGET_MESSAGES=OFF "$@" >/dev/null
    cmake --build "$folder" --parallel "$(cores)" --target "${targets[@]}" >&2
}

build_program() {
    need "${BUILD_PACKAGES[@]}"
    TARGETS=plymeter build build
}
