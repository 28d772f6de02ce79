"""Plays the real program on an X server of the test's own, with real keys.

    class Walking(desktop.Case):
        def test_opens_the_menu(self):
            window = self.play(game, "test")
            window.press("Escape")
            window.wait_for("Paused")

The window's title ends in the name of the screen, so tests wait on that, or on pixels or files, and never on the clock.
"""

import ctypes
import os
import signal
import struct
import subprocess
import time

import driver

PATIENCE = 90  # seconds


class Window:
    """One run of `pogo play`."""

    def __init__(self, case, words):
        self.case, self.errors = case, case.file("errors.txt")
        with self.errors.open("wb") as errors:
            self.process = subprocess.Popen([driver.PROGRAM, *map(str, words)], env=case.desktop_environment,
                                            stdin=subprocess.DEVNULL, stderr=errors)
        case.addCleanup(self.process.wait)
        case.addCleanup(self.process.kill)
        self.wait(lambda: self._on_window("windowfocus", "--sync").returncode == 0, "a window")

    def xdotool(self, *words):
        return subprocess.run(["xdotool", *map(str, words)], env=self.case.desktop_environment, capture_output=True,
                              encoding="utf-8", errors="replace", timeout=PATIENCE)

    def _on_window(self, *words):
        return self.xdotool("search", "--all", "--onlyvisible", "--pid", self.process.pid, "--name", ".", *words)

    def title(self):
        return self._on_window("getwindowname").stdout.strip()

    def resize(self, width, height):
        self._on_window("windowmove", "%1", 0, 0, "windowsize", "%1", width, height)

    def close(self):
        """As its close button would. There is no window manager, so this sends the message that one sends."""
        xlib = ctypes.CDLL("libX11.so.6")
        xlib.XOpenDisplay.restype = ctypes.c_void_p
        display = ctypes.c_void_p(xlib.XOpenDisplay(self.case.desktop_environment["DISPLAY"].encode()))
        window, client_message = int(self._on_window().stdout), 33
        protocols, delete = (xlib.XInternAtom(display, name, 0) for name in (b"WM_PROTOCOLS", b"WM_DELETE_WINDOW"))
        event = struct.pack("iLiPLLil", client_message, 0, 0, 0, window, protocols, 32, delete).ljust(192, b"\0")
        xlib.XSendEvent(display, ctypes.c_ulong(window), 0, ctypes.c_long(0), event)
        xlib.XCloseDisplay(display)

    def press(self, *keys):
        """Keys by their X names, one after another."""
        self.xdotool("key", *keys).check_returncode()

    def hold(self, key):
        self.xdotool("keydown", key).check_returncode()

    def release(self, key):
        self.xdotool("keyup", key).check_returncode()

    def wait(self, condition, what):
        """Returns the condition's first true result."""
        deadline = time.monotonic() + PATIENCE
        while not (result := condition()):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.case.fail(f"waited in vain for {what}: the title is {self.title()!r}, the exit status is "
                               f"{self.process.poll()}, and standard error has {self.errors.read_text()!r}")
            time.sleep(0.05)
        return result

    def wait_for(self, screen):
        """Until the title ends in this text."""
        self.wait(lambda: self.title().endswith(screen), f"the screen {screen!r}")

    def find(self, colour):
        """The screen's x, y of the first pixel of this RGB colour, row by row, or None."""
        dump = self.case.frame_buffer.read_bytes()
        header = struct.unpack(">25I", dump[:100])
        start, row_bytes, big_endian = header[0] + 12 * header[19], header[12], header[7]
        found = dump.find((colour if big_endian else colour[::-1]), start)
        return None if found < 0 else ((found - start) % row_bytes // 4, (found - start) // row_bytes)

    def finish(self, status=0):
        """Waits for the program to end, and returns its standard error."""
        self.process.wait(PATIENCE)
        self.case.assertEqual(self.process.returncode, status, self.errors.read_text())
        return self.errors.read_text()

    def interrupt(self, status=0):
        self.process.send_signal(signal.SIGINT)
        return self.finish(status)


class Case(driver.Case):
    """A test with a display, and a user folder that lasts from one run to the next."""

    def setUp(self):
        self.user = self.folder() / "Zoë's folder"
        self.frame_buffer = self.folder() / "Xvfb_screen0"
        reading, writing = os.pipe()
        # A key that is let go late on a busy machine must not repeat.
        server = subprocess.Popen(["Xvfb", "-displayfd", str(writing), "-screen", "0", "1280x720x24", "-noreset", "-r",
                                   "-ardelay", "60000", "-nolisten", "tcp", "-fbdir", self.frame_buffer.parent],
                                  pass_fds=[writing], stderr=subprocess.DEVNULL)
        self.addCleanup(server.wait)
        self.addCleanup(server.terminate)
        os.close(writing)
        with os.fdopen(reading) as announced:
            number = announced.readline().strip()
        self.assertTrue(number, "Xvfb did not start")
        self.desktop_environment = {**self.environment(), "DISPLAY": f":{number}", "SDL_VIDEODRIVER": "x11",
                                    "SDL_AUDIODRIVER": "dummy", "SDL_RENDER_DRIVER": "software",
                                    "SDL_FRAMEBUFFER_ACCELERATION": "0", "LC_ALL": "C.UTF-8"}
        # SDL leaves D-Bus set up when it quits, since other parts of a program may be using it.
        allowed = self.file("leaks.txt", "leak:libdbus-1.so\n")
        self.desktop_environment["LSAN_OPTIONS"] = f"suppressions={allowed}:print_suppressions=0"

    def play(self, game, *words):
        """Starts a driver.Folder, and returns once its window has the keyboard."""
        return Window(self, ["play", *game.flags, "--user-dir", self.user, *words])
