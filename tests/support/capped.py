"""Runs the program under a cap on memory and processor time, and makes small files that unpack to huge ones."""

import base64
import resource
import struct
import zlib

import driver

MIB = 1 << 20
SANITIZED = b"__asan_init" in driver.PROGRAM.read_bytes()


def deflated_zeros(mebibytes):
    """A raw Deflate stream. Each mebibyte packs to the same bytes, so only one is packed."""
    packer = zlib.compressobj(9, wbits=-15)
    return (packer.compress(bytes(MIB)) + packer.flush(zlib.Z_FULL_FLUSH)) * mebibytes + packer.flush()


def zlib_zeros(mebibytes):
    adler = (mebibytes * MIB % 65521) << 16 | 1
    return b"\x78\xda" + deflated_zeros(mebibytes) + adler.to_bytes(4, "big")


def zstd_zeros(mebibytes):
    """A frame that does not tell its size, of blocks that each repeat one byte 128 Ki times."""
    def block(last):
        return (128 << 13 | 2 | last).to_bytes(3, "little") + b"\0"
    return b"\x28\xb5\x2f\xfd\x00\x38" + block(0) * (8 * mebibytes - 1) + block(1)


def zip_of_zeros(name, mebibytes, claimed=None, copies=1):
    """A zip of one file, listed `copies` times with a number for any @. `claimed` is the size that it owns up to."""
    packed, names = deflated_zeros(mebibytes), [name.replace("@", f"{n:04}").encode() for n in range(copies)]
    fields = struct.pack("<3H4I2H", 20, 0, 8, 0, 0, len(packed), claimed or mebibytes * MIB, len(names[0]), 0)
    entry = b"PK\3\4" + fields + names[0] + packed
    rows = b"".join(b"PK\1\2\x14\3" + fields + bytes(14) + each for each in names)
    return entry + rows + b"PK\5\6" + struct.pack("<I2H2IH", 0, copies, copies, len(rows), len(entry), 0)


def png_of_zeros(width, height):
    """One bit a pixel, so that a few kilobytes decode to hundreds of megabytes."""
    parts = [(b"IHDR", struct.pack(">2I5B", width, height, 1, 0, 0, 0, 0)),
             (b"IDAT", zlib.compress(bytes(((width + 7) // 8 + 1) * height), 1)), (b"IEND", b"")]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        len(data).to_bytes(4, "big") + tag + data + zlib.crc32(tag + data).to_bytes(4, "big") for tag, data in parts)


def packed_layer(width, height, compression, packed):
    return (f'<layer name="packed" width="{width}" height="{height}"><data encoding="base64" '
            f'compression="{compression}">{base64.b64encode(packed).decode()}</data></layer>')


def tmx(body="", width=4, height=4, tile=16, more=""):
    return (f'<map orientation="orthogonal" width="{width}" height="{height}" tilewidth="{tile}" tileheight="{tile}" '
            f'{more}>{body}</map>')


class Case(driver.Case):
    """Every run is capped. One that meets a cap dies or runs out of memory, and either fails the test."""

    def pogo(self, *words, mebibytes=192, seconds=10, variables=(), **options):
        def cap():
            resource.setrlimit(resource.RLIMIT_CPU, (seconds * (5 if SANITIZED else 1),) * 2)
            if not SANITIZED:  # the sanitizer reserves terabytes, so it is told to watch resident memory instead
                resource.setrlimit(resource.RLIMIT_DATA, (mebibytes * MIB,) * 2)

        environment = {**self.environment(), **dict(variables)}
        environment["ASAN_OPTIONS"] = f"{environment.get('ASAN_OPTIONS', '')}:hard_rss_limit_mb={2 * mebibytes + 512}"
        done = super().pogo(*words, preexec_fn=cap, env=environment, timeout=500, **options)
        self.assertNotRegex(done.stderr, "(?i)out of memory|Sanitizer")
        return done

    def takes(self, game, *words, **options):
        return game.pogo("run", "test", "--ticks", 2, *words, **options)

    def refuses(self, game, says, *words, **options):
        return self.takes(game, *words, status=1, says=says, **options)
