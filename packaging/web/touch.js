// The controls on a touch screen, which the program takes for a pad. They show from a touch until a key is pressed.
import { element } from "./messages.js";

const DEAD_ZONE = 0.2; // of the cross's radius
// A thumb that runs sideways wanders, so up and down take more of a slant to press than left and right do.
const SLANT_ACROSS = 0.45, SLANT_UPRIGHT = 0.55;

function directionsAt({ clientX, clientY }) {
  const { left, top, width } = element("cross").getBoundingClientRect();
  const x = (clientX - left) * 2 / width - 1, y = (clientY - top) * 2 / width - 1, reach = Math.hypot(x, y);
  const slants = { dpleft: -x / SLANT_ACROSS, dpright: x / SLANT_ACROSS, dpup: -y / SLANT_UPRIGHT,
    dpdown: y / SLANT_UPRIGHT };
  return reach < DEAD_ZONE ? [] : Object.keys(slants).filter((name) => slants[name] > reach);
}

// A thumb may roll from one button to the next. Off them all, it holds the one that it had.
function buttonsAt({ clientX, clientY }, before) {
  const under = document.elementFromPoint(clientX, clientY), key = under && under.closest("#pad > [data-button]");
  return key ? [key.dataset.button] : before;
}

export function listenForTouch(program) {
  const pad = element("pad"), keys = pad.querySelectorAll("[data-button]"), fingers = new Map();

  function label() {
    for (const caption of pad.querySelectorAll("small")) {
      const control = program.callForText("touch_label", `pad:${caption.parentNode.dataset.button}`);
      caption.textContent = control.replace("_", " ");
    }
  }

  function show(shown) {
    if (pad.hidden !== shown) return;
    pad.hidden = !shown;
    document.body.classList.toggle("touch", shown);
    label();
  }

  function press() {
    const held = [...fingers.values()].flat();
    for (const key of keys) {
      const down = held.includes(key.dataset.button);
      if (down !== key.classList.contains("down")) program.call("touch", `pad:${key.dataset.button}`, down);
      key.classList.toggle("down", down);
    }
  }

  function follow(event) {
    const before = event.type === "pointerdown" ? [] : fingers.get(event.pointerId);
    if (!before) return;
    fingers.set(event.pointerId, event.target.closest("#cross") ? directionsAt(event) : buttonsAt(event, before));
    press();
  }

  function lift({ pointerId }) {
    if (!fingers.delete(pointerId)) return;
    press();
    label();
  }

  pad.onpointerdown = pad.onpointermove = follow;
  pad.oncontextmenu = (event) => event.preventDefault();
  pad.addEventListener("touchend", (event) => event.preventDefault()); // or a double tap may zoom
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, lift);
  addEventListener("pointerup", ({ pointerType }) => pointerType === "touch" && show(true), true);
  addEventListener("keydown", () => show(false), true);
  show(matchMedia("(pointer: coarse)").matches);
}
