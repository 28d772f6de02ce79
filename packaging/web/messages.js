// What the page tells the player. Every text goes in as text, never as markup.

export const element = (id) => document.getElementById(id);

export function make(tag, text, onclick = null) {
  return Object.assign(document.createElement(tag), { textContent: text, onclick });
}

export function isCovered() {
  return !element("cover").hidden || element("files").open;
}

// Hides the game behind a loading bar. `share` is from 0 to 1.
export function coverWithBar(share, text = "") {
  element("cover").hidden = element("bar").hidden = false;
  element("again").hidden = true;
  element("bar").value = share;
  element("reason").textContent = text;
}

// Hides it behind a message and a button.
export function coverWithMessage(text, label = "Try again", act = () => location.reload()) {
  element("cover").hidden = element("again").hidden = false;
  element("bar").hidden = true;
  element("reason").textContent = text;
  Object.assign(element("again"), { textContent: label, onclick: act });
}

export function uncover() {
  element("cover").hidden = true;
  element("canvas").focus({ preventScroll: true });
}

const notes = new Map();

export function dropNote(subject) {
  if (notes.has(subject)) notes.get(subject).remove();
  notes.delete(subject);
}

// A line over the game, in place of the last on that subject. It fades, since a pad cannot dismiss it.
export function note(subject, text) {
  const SHOWN_MS = 20000;
  const box = make("div", "");
  box.append(make("span", text), make("button", "OK", () => {
    box.remove();
    element("canvas").focus({ preventScroll: true });
  }));
  dropNote(subject);
  notes.set(subject, box);
  element("notes").append(box);
  setTimeout(() => box.remove(), SHOWN_MS);
}
