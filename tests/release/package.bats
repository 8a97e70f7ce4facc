#!/usr/bin/env bats
# The .deb and the tarball. They are made of a small subset, which has the same files as the whole.
load ../cli/helpers
load subset

setup_file() {
    export DEB=$BATS_FILE_TMPDIR/deb/usr/share/doc/plymeter TARBALL=$BATS_FILE_TMPDIR/tarball/share/doc/plymeter
    cd "$BATS_FILE_TMPDIR" || return
    configure_subset nim minimax
    rebuild all
    env -C "$SUBSET" cpack
    dpkg-deb --extract "$SUBSET"/plymeter_*.deb deb
    mkdir tarball
    tar -xf "$SUBSET"/plymeter-*.tar.gz -C tarball --strip-components 1
}

# holds FILE PART: the whole text of one file is in the other, however its lines are broken.
holds() {
    has_lines "$2" 10
    [[ $(tr -d '[:space:].' <"$1") == *"$(tr -d '[:space:].' <"$2")"* ]]
}

@test "lintian has no error and no warning for the package, and every override is needed" {
    run -0 lintian --fail-on error,warning --display-info "$SUBSET"/plymeter_*.deb
    [[ $output != *unused-override* ]]
}

@test "both packages say that the program is under the GPL, and the source under the MIT licence" {
    head -n 1 "$DEB/copyright" | grep -x 'Format: https://www.debian.org/doc/packaging-manuals/copyright-format/1.0/'
    same "$(sed '/^$/q' "$DEB/copyright" | grep '^License:')" 'License: GPL-3+'
    sed -n '/^Permission/,$p' "$CHECKOUT/LICENSE" >terms
    holds "$DEB/copyright" terms
    cmp "$DEB/copyright" "$TARBALL/copyright"
    cmp /usr/share/common-licenses/GPL-3 "$TARBALL/GPL-3"
    cmp "$CHECKOUT/CHANGELOG.md" "$DEB/CHANGELOG.md"
}

@test "the lab has the notice of every library that the linker adds, and of the packages that are bundled" {
    local library package
    sed -n '/<script id="licences"/,/<\/script>/p' "$DEB/lab.html" >notices
    for library in "$(clang --target=wasm32-wasi -print-file-name=libc.a)" "$(clang --target=wasm32-wasi -print-libgcc-file-name)"; do
        package=$(dpkg --search "$(realpath "$library")" | cut -d : -f 1)
        holds notices "/usr/share/doc/$package/copyright"
    done
    holds notices /usr/share/common-licenses/Apache-2.0
    for package in $(jq -r '.dependencies | keys[]' "$CHECKOUT/apps/lab/package.json" | some); do
        holds notices "$CHECKOUT/apps/lab/node_modules/$package/LICENSE"
    done
}
