# shellcheck shell=bash disable=SC2154
# Builds the libraries of one system's runtime, static, into $prefix. tools/runtime.sh sources it.

packages=(libsdl2 lua5.4 expat yajl zlib libzstd libzip utf8proc libpng1.6 libjpeg-turbo giflib libogg libvorbis opus
    opusfile flac mpg123 libxmp)

# configure_for_system SOURCE_FOLDER BUILD_FOLDER CMAKE_FLAG...
configure_for_system() {
    local cmake=(cmake)
    case $system in
    windows) cmake+=(--toolchain "$root/packaging/libraries/windows.cmake") ;;
    # Without the flag, Node 20 fails every probe that runs, and libzip takes each type to be 9 bytes long.
    web) cmake=(emcmake cmake "-DCMAKE_CROSSCOMPILING_EMULATOR=node;--no-experimental-fetch"
        -DCMAKE_PROJECT_INCLUDE="$root/packaging/libraries/web.cmake") ;;
    esac
    quietly "${cmake[@]}" -S "$1" -B "$2" -G Ninja -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_{C,CXX}_FLAGS_RELEASE="$optimise -DNDEBUG -ffunction-sections -fdata-sections -ffile-prefix-map=$cache=." \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR:PATH=lib -DCMAKE_PREFIX_PATH="$prefix" \
        -DCMAKE_FIND_ROOT_PATH="$prefix" -DBUILD_SHARED_LIBS=OFF "${@:3}"
}

# build_library NAME SOURCE_FOLDER CMAKE_FLAG...: does nothing if it was built from the same recipe before.
build_library() {
    local name=$1 stamp=$prefix/$1.built work=$cache/work/$system-$1 recipe start=$SECONDS
    recipe=$(cat "$2/CMakeLists.txt" - <<<"$optimise ${*:3}" | cksum)
    [[ ! -f $stamp || $(<"$stamp") != "$recipe" ]] || return 0
    rm -rf "$work"
    configure_for_system "$2" "$work" "${@:3}"
    quietly cmake --build "$work" --parallel "$jobs" --target install
    rm -rf "$work"
    echo "$recipe" >"$stamp"
    say "built $name for $system in $((SECONDS - start)) s"
}

build_libraries() {
    local sdl=()
    mkdir -p "$cache"
    exec 9>"$sources.lock" # other checkouts share the cache
    flock 9
    fetch_sources "${packages[@]}"
    exec 9>"$prefix.lock"
    flock 9
    build_library plain "$root/packaging/libraries" -DSOURCES="$sources"
    build_library libzip "$sources/libzip" \
        -DENABLE_{COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO,BZIP2,LZMA}=OFF \
        -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF
    build_library libjpeg "$sources/libjpeg-turbo" -D{ENABLE_SHARED,WITH_SIMD,WITH_TURBOJPEG}=OFF
    build_library flac "$sources/flac" -DBUILD_{CXXLIBS,PROGRAMS,EXAMPLES,TESTING,DOCS}=OFF \
        -D{INSTALL_MANPAGES,WITH_ASM,WITH_STACK_PROTECTOR,WITH_FORTIFY_SOURCE}=OFF \
        -DOGG_LIBRARY="$prefix/lib/libogg.a" -DOGG_INCLUDE_DIR="$prefix/include"
    build_library mpg123 "$sources/mpg123/ports/cmake" -D{BUILD_LIBOUT123,BUILD_PROGRAMS}=OFF -DNO_MESSAGES=ON
    # On Linux, SDL finds the machine's own display and sound libraries as it runs, through pkg-config's usual folders.
    [[ $system != linux ]] || sdl=(-DSDL_{JACK,ESD,ARTS,NAS,SNDIO,LIBSAMPLERATE,KMSDRM,RPI}=OFF)
    PKG_CONFIG_LIBDIR=$([[ $system != linux ]] || pkg-config --variable pc_path pkg-config) \
        build_library sdl2 "$sources/libsdl2" -DSDL_{SHARED,TEST,VULKAN}=OFF "${sdl[@]}"
    exec 9>&-
}
