"""Drives Chromium over its DevTools pipe, and serves it a folder: for the browser's tests and its benchmark."""

import base64
import contextlib
import fcntl
import functools
import http.server
import json
import os
import select
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")
PATIENCE = 90
FLAGS = ["--headless", "--remote-debugging-pipe", "--no-first-run", "--disable-background-networking", "--disable-sync",
         "--disable-component-update", "--disable-quic", "--disable-extensions", "--disable-gpu", "--disable-3d-apis",
         "--mute-audio", "--autoplay-policy=document-user-activation-required"]
KEY_CODES = {"Tab": 9, "Enter": 13, "Escape": 27, "Space": 32, "End": 35, "ArrowLeft": 37, "ArrowUp": 38,
             "ArrowRight": 39, "ArrowDown": 40, "KeyC": 67, "KeyZ": 90, "F5": 116, "F9": 120, "F11": 122, "F12": 123}


class Refused(Exception):
    """Chromium could not carry out a command."""


class Handler(http.server.SimpleHTTPRequestHandler):
    server: "Server"

    def do_GET(self) -> None:
        self.server.asked.append(self.path)
        if not self.server.intercept(self):
            super().do_GET()

    def log_message(self, format: str, *args: Any) -> None:
        pass


class Server(http.server.ThreadingHTTPServer):
    """A plain static host on the loopback address. `intercept` may answer a request itself, and then returns True."""

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), functools.partial(Handler, directory=str(folder)))
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.asked: list[str] = []
        self.intercept: Callable[[Handler], bool] = lambda request: False
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A page that is closed hangs up on its downloads."""

    def close(self) -> None:
        self.shutdown()
        self.server_close()


class Browser:
    def __init__(self) -> None:
        self.profile = tempfile.TemporaryDirectory(prefix="pogo-chromium-", ignore_cleanup_errors=True)
        (commands, self.to_browser), (self.from_browser, answers) = os.pipe(), os.pipe()

        def hand_over_pipes() -> None:
            for number, end in enumerate([fcntl.fcntl(end, fcntl.F_DUPFD, 5) for end in (commands, answers)], 3):
                os.dup2(end, number)

        as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
        self.process = subprocess.Popen(["chromium", *FLAGS, *as_root, f"--user-data-dir={self.profile.name}"],
                                        preexec_fn=hand_over_pipes, close_fds=False, stdin=subprocess.DEVNULL,
                                        stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        os.close(commands)
        os.close(answers)
        self.unread, self.serial = b"", 0
        self.tabs: dict[str, Tab] = {}

    def close(self) -> None:
        self.process.terminate()
        self.process.wait()
        os.close(self.to_browser)
        os.close(self.from_browser)
        self.profile.cleanup()

    def post(self, method: str, session: str | None = None, **parameters: Any) -> int:
        self.serial += 1
        message = {"id": self.serial, "method": method, "params": parameters}
        if session:
            message["sessionId"] = session
        os.write(self.to_browser, json.dumps(message).encode() + b"\0")
        return self.serial

    def receive(self) -> Any:
        while b"\0" not in self.unread:
            is_ready = select.select([self.from_browser], [], [], PATIENCE)[0]
            if not is_ready or not (more := os.read(self.from_browser, 1 << 20)):
                raise TimeoutError("Chromium does not answer")
            self.unread += more
        text, self.unread = self.unread.split(b"\0", 1)
        return json.loads(text)

    def call(self, method: str, session: str | None = None, **parameters: Any) -> Any:
        serial = self.post(method, session, **parameters)
        while (message := self.receive()).get("id") != serial:
            if "method" in message and message.get("sessionId") in self.tabs:
                self.tabs[message["sessionId"]].hear(message["method"], message["params"])
        if "error" in message:
            raise Refused(f"{method}: {message['error']}")
        return message["result"]


class Tab:
    """`context` is from Target.createBrowserContext, and gives it storage apart from the others'."""

    def __init__(self, browser: Browser, context: str | None = None) -> None:
        self.browser = browser
        self.console: list[str] = []
        self.exceptions: list[str] = []
        self.questions: list[str] = []
        where = {"browserContextId": context} if context else {}
        self.target = browser.call("Target.createTarget", None, url="about:blank", **where)["targetId"]
        self.session = browser.call("Target.attachToTarget", targetId=self.target, flatten=True)["sessionId"]
        browser.tabs[self.session] = self
        self.call("Runtime.enable")
        self.call("Page.enable")

    def call(self, method: str, **parameters: Any) -> Any:
        return self.browser.call(method, self.session, **parameters)

    def hear(self, event: str, details: Any) -> None:
        if event == "Runtime.consoleAPICalled":
            self.console.append(" ".join(str(part.get("value", part.get("description"))) for part in details["args"]))
        elif event == "Runtime.exceptionThrown":
            self.exceptions.append(json.dumps(details["exceptionDetails"]))
        elif event == "Page.javascriptDialogOpening":
            self.questions.append(details["type"])
            self.browser.post("Page.handleJavaScriptDialog", self.session, accept=True)

    def close(self) -> None:
        self.browser.call("Target.closeTarget", targetId=self.target)

    def resize(self, width: int, height: int, density: float = 1, is_phone: bool = False) -> None:
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=density,
                  mobile=is_phone)
        self.call("Emulation.setTouchEmulationEnabled", enabled=is_phone, maxTouchPoints=5)

    def prepare(self, script: str) -> None:
        """Runs the script before each page's own."""
        self.call("Page.addScriptToEvaluateOnNewDocument", source=script)

    def go(self, url: str) -> None:
        self.call("Page.navigate", url=url)

    def value(self, script: str) -> Any:
        answer = self.call("Runtime.evaluate", expression=script, returnByValue=True, awaitPromise=True)
        if "exceptionDetails" in answer:
            raise RuntimeError(f"{script}: {answer['result']}")
        return answer["result"].get("value")

    def text(self) -> str:
        return str(self.value("document.body ? document.body.innerText : ''"))

    def title(self) -> str:
        return str(self.value("document.title"))

    def wait(self, condition: Callable[[], T], what: str, seconds: float = PATIENCE) -> T:
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            self.browser.call("Browser.getVersion")  # and so hears of what has happened
            with contextlib.suppress(Refused):  # as it is between one page and the next
                if found := condition():
                    return found
            time.sleep(0.05)
        raise TimeoutError(f"waited for {what} at {self.title()!r}: {self.text()!r} {self.console} {self.exceptions}")

    def wait_for(self, screen: str) -> None:
        self.wait(lambda: self.title().endswith(f" - {screen}"), screen)

    def key(self, code: str, down: bool, modifiers: int = 0) -> None:
        self.call("Input.dispatchKeyEvent", type="rawKeyDown" if down else "keyUp", code=code, modifiers=modifiers,
                  key=code[3:].lower() if code.startswith("Key") else code, windowsVirtualKeyCode=KEY_CODES[code])

    def press(self, *codes: str) -> None:
        for code in codes:
            self.key(code, True)
            self.key(code, False)

    def centre(self, selector: str) -> dict[str, Any]:
        box = self.value(f"document.querySelector({json.dumps(selector)}).getBoundingClientRect().toJSON()")
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def click(self, selector: str) -> None:
        place = self.centre(selector)
        for change in "mousePressed", "mouseReleased":
            self.call("Input.dispatchMouseEvent", type=change, button="left", clickCount=1, **place)

    def touch(self, *selectors: str) -> None:
        """Puts a finger on each, or lifts them all if there is none."""
        fingers = [{"id": index, **self.centre(selector)} for index, selector in enumerate(selectors)]
        self.call("Input.dispatchTouchEvent", type="touchStart" if fingers else "touchEnd", touchPoints=fingers)

    def drop(self, *files: Path) -> None:
        for change in "dragEnter", "dragOver", "drop":
            self.call("Input.dispatchDragEvent", type=change, x=50, y=150,
                      data={"items": [], "files": list(map(str, files)), "dragOperationsMask": 1})

    def screenshot(self) -> bytes:
        return base64.b64decode(self.call("Page.captureScreenshot")["data"])
