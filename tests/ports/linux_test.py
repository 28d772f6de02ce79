"""Packed games on the Linux runtime."""

import re
import subprocess
from pathlib import Path

import desktop
import driver
import ports

GLIBC = {"libc.so.6", "libm.so.6", "ld-linux-x86-64.so.2", "ld-linux-aarch64.so.1"}


def needed_by(program):
    return set(re.findall(r"NEEDED +(\S+)", subprocess.check_output(["objdump", "-p", program], text=True)))


class Linux(ports.Port, desktop.Case):
    SYSTEM, SUFFIX = "linux", ""

    def setUp(self):
        """Each of Pogo's libraries is an empty file here, which the loader finds first and fails on."""
        super().setUp()
        self.desktop_environment["LD_LIBRARY_PATH"] = str(empty := self.folder())
        for name in needed_by(driver.PROGRAM) - GLIBC:
            (empty / name).touch()

    def command(self, program):
        return [program]

    def user_folder(self):
        return Path(self.desktop_environment["XDG_DATA_HOME"]) / "pogo"

    def test_needs_only_the_c_library_where_pogo_itself_cannot_start(self):
        self.assertIn("error while loading shared libraries", self.start(driver.PROGRAM, "--version", status=127))
        self.assertLessEqual(needed_by(ports.RUNTIMES / "linux" / "player"), GLIBC)

    def test_the_player_has_none_of_the_authors_tools(self):
        mark = b"Packed by Pogo"
        self.assertIn(mark, driver.PROGRAM.read_bytes())
        self.assertNotIn(mark, (ports.RUNTIMES / "linux" / "player").read_bytes())

    def test_it_can_use_a_desktops_own_display_and_sound(self):
        for library in b"libX11.so", b"libwayland-client.so", b"libasound.so", b"libpulse":
            self.assertIn(library, (ports.RUNTIMES / "linux" / "player").read_bytes())


driver.main()
