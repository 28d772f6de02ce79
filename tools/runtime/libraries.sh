# shellcheck shell=bash disable=SC2154
# Builds the libraries of one system's runtime, static, into $prefix. tools/runtime.sh sources it.

# Linux links these from Debian's own archives.
declare -A archives=([liblua5.4-dev]=lua5.4 [libexpat1-dev]=expat [libyajl-dev]=yajl_s [zlib1g-dev]=z [libzstd-dev]=zstd
    [libutf8proc-dev]=utf8proc [libpng-dev]=png16 [libjpeg62-turbo-dev]=jpeg [libgif-dev]=gif [libogg-dev]=ogg
    [libvorbis-dev]="vorbis vorbisfile" [libopus-dev]=opus [libopusfile-dev]=opusfile [libflac-dev]=FLAC)
packages=(libsdl2 libzip mpg123 libxmp)
if [[ $system != linux ]]; then
    archives=()
    packages+=(lua5.4 expat yajl zlib libzstd utf8proc libpng1.6 libjpeg-turbo giflib libogg libvorbis opus opusfile flac)
fi
[[ $system != windows ]] || packages+=(adplug)

# A copy, so that checkouts can share what is built from it.
recipes=$prefix/recipes

# configure_for_system SOURCE_FOLDER BUILD_FOLDER CMAKE_FLAG...
configure_for_system() {
    local cmake=(cmake)
    case $system in
    windows) cmake+=(--toolchain "$recipes/windows.cmake") ;;
    web) cmake=(emcmake cmake -DCMAKE_PROJECT_INCLUDE="$recipes/web.cmake") ;;
    esac
    quietly "${cmake[@]}" -S "$1" -B "$2" -G Ninja -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_C_FLAGS_RELEASE="$optimise -DNDEBUG -ffunction-sections -fdata-sections -ffile-prefix-map=$cache=." \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR:PATH=lib -DCMAKE_PREFIX_PATH="$prefix" \
        -DCMAKE_FIND_ROOT_PATH="$prefix" -DBUILD_SHARED_LIBS=OFF "${@:3}"
}

# Debian's archive of SDL needs every display and sound library. This one loads those that the player's machine has.
build_sdl_for_linux() {
    configure_for_system "$sources/libsdl2" "$prefix/work/sdl" -DCMAKE_C_FLAGS="-DSDL_DISABLE_IMMINTRIN_H -DSDL_HAVE_YUV=0" \
        -DSDL_{SHARED,TEST,VULKAN,JACK,ESD,ARTS,NAS,SNDIO,OSS,LIBSAMPLERATE,KMSDRM,RPI,VIVANTE,OFFSCREEN,CCACHE}=OFF
    quietly cmake --build "$prefix/work/sdl" --parallel "$jobs" --target install
}

link_archives() {
    local name
    # shellcheck disable=SC2068 # a package may have two
    for name in ${archives[@]}; do
        ln -sf "$(cc -print-file-name="lib$name.a")" "$prefix/lib/lib${name%_s}.a"
    done
}

build_libraries() {
    local start=$SECONDS
    mkdir -p "$prefix"
    exec 9>"$sources.lock"
    flock 9
    fetch_sources "${packages[@]}"
    exec 9>"$prefix.lock"
    flock 9
    if [[ ! -f $prefix/built ]] || ! diff -r "$root/packaging/libraries" "$recipes" >/dev/null; then
        rm -rf "$prefix/built" "$recipes"
        cp -R "$root/packaging/libraries" "$recipes"
        configure_for_system "$recipes" "$prefix/work/rest" -DSOURCES="$sources"
        quietly cmake --build "$prefix/work/rest" --parallel "$jobs" -- -k 0
        [[ $system != linux ]] || build_sdl_for_linux
        touch "$prefix/built"
        say "built the libraries for $system in $((SECONDS - start)) s"
    fi
    link_archives
    exec 9>&-
}
