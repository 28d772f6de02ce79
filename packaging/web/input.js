// Shares the keyboard and the mouse between the game and the browser. SDL would take every key.
import { element, isCovered, note } from "./messages.js";

const TOOLS_SHOWN_MS = 3000;

function isForBrowser(program, event) {
  const uses = (...keys) => keys.some((key) => program.call("uses_key", `key:${key}`));
  return isCovered() || event.metaKey ||
    (event.target.tagName === "BUTTON" && ["Enter", " "].includes(event.key)) ||
    (event.key === "Tab" && !uses("tab")) ||
    (event.ctrlKey && !uses("left_ctrl", "right_ctrl")) ||
    (event.altKey && !uses("left_alt", "right_alt"));
}

// Call it before the program opens, so that these listeners come before SDL's.
export function listenForInput(program) {
  const canvas = element("canvas"), tools = element("tools");
  for (const type of ["keydown", "pointerdown", "pointerup", "touchend"]) {
    addEventListener(type, () => program.startSound(), true);
  }
  const held = new Set();
  for (const type of ["keydown", "keypress", "keyup"]) {
    addEventListener(type, (event) => {
      const isForGame = type === "keyup" ? held.delete(event.code) : !isForBrowser(program, event);
      if (!isForGame) event.stopImmediatePropagation();
      else if (type === "keydown") held.add(event.code);
    }, true);
  }
  // SDL keeps a click from giving focus, without which a page in a frame gets no keys.
  for (const area of [canvas, element("pad")]) {
    area.addEventListener("pointerdown", () => canvas.focus({ preventScroll: true }));
  }
  canvas.oncontextmenu = (event) => event.preventDefault();
  // SDL looks at the canvas's size only when the window's changes.
  new ResizeObserver(() => dispatchEvent(new UIEvent("resize"))).observe(canvas);
  // A browser may take back a hidden canvas's memory, and a menu is drawn only when it changes.
  addEventListener("contextrestored", () => program.call("redraw"), true);

  let timer;
  const showTools = () => {
    tools.classList.remove("idle");
    clearTimeout(timer);
    timer = setTimeout(() => tools.classList.toggle("idle", element("pad").hidden), TOOLS_SHOWN_MS);
  };
  addEventListener("pointermove", showTools);
  addEventListener("pointerdown", showTools);
  showTools();
}

export class FullScreen {
  // `onEscape` is called when the browser ends it by itself, as for Escape, which the game then never sees.
  constructor(program, onEscape) {
    this.program = program;
    this.isWanted = false;
    element("fullscreen").hidden = !document.fullscreenEnabled;
    element("fullscreen").onclick = () => {
      this.set(!document.fullscreenElement);
      element("canvas").focus({ preventScroll: true });
    };
    document.onfullscreenchange = () => {
      if (this.isWanted && !document.fullscreenElement) onEscape();
      this.tellProgram();
    };
  }

  tellProgram() {
    this.isWanted = Boolean(document.fullscreenElement);
    this.program.call("note_fullscreen", this.isWanted);
  }

  async set(on) {
    this.isWanted = on;
    if (on === Boolean(document.fullscreenElement)) return;
    try {
      await null; // the program may be the caller, and must have returned before it is told of a failure
      await (on ? document.documentElement.requestFullscreen({ navigationUI: "hide" }) : document.exitFullscreen());
    } catch (error) {
      note("fullscreen", document.fullscreenEnabled ? "The browser goes full screen only for a key or a click."
        : "The browser does not let this page go full screen.");
      this.tellProgram();
    }
  }
}
