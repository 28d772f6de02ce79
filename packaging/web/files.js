// Files that the player brings and takes away: drops, and the Files dialog.
import { element, make, note } from "./messages.js";
import { USER_FOLDER, isMod } from "./storage.js";

const MAX_BYTES = 512 << 20;
let dropCount = 0;

// A hidden folder beside levels/, so that a map finds "../tilesets/" and yet is no part of the game. A save names the
// map by this path, so it is the same on every visit.
export const mapPath = (name) => `/game/.maps/${name}`;
export const isMap = (name) => /\.(tmx|tmj|json)$/i.test(name);

function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(make("a", ""), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

async function open(program, files) {
  for (const file of files) {
    const bytes = file.size <= MAX_BYTES && await file.arrayBuffer().catch(() => null);
    if (!bytes) {
      note("drop", file.size > MAX_BYTES ? `"${file.name}" is larger than the limit of 512 MiB.`
        : `"${file.name}" cannot be read. If it is a mod's folder, make a zip of it and drop that.`);
      continue;
    }
    const name = file.name.replace(/^\.+/, "") || "file";
    const path = isMap(name) ? mapPath(name) : `/dropped/${++dropCount}/${name}`;
    program.write(path, new Uint8Array(bytes));
    program.call("set_focus", true);
    program.call("drop", path);
  }
}

function exportPlay(game, asReplay) {
  const path = "/tmp/export", { program } = game;
  if (!program.call("export", asReplay, path)) {
    element("files").close();
    note("export", `Nothing was downloaded: ${game.takeErrors()}`);
    return;
  }
  download(`${document.body.dataset.id || "game"}.${asReplay ? "replay" : "save"}`, program.fs.readFile(path));
  program.fs.unlink(path);
}

function rowFor(game, path) {
  const { fs } = game.program, name = path.split("/").pop(), row = make("li", "");
  const shown = isMod(path) ? `mods/${name}` : path.split("/").slice(-2).join("/");
  row.append(make("span", shown), make("button", "Download", () => download(name, fs.readFile(path))));
  if (isMod(path) || name.endsWith(".png")) {
    row.append(make("button", "Remove", ({ target }) => {
      if (target.textContent === "Remove") {
        target.textContent = "Really remove";
        return;
      }
      game.remove(path);
      row.remove();
    }));
  }
  return row;
}

function show(game) {
  const { program } = game;
  game.pause();
  element("get-save").disabled = !program.call("can_export", false);
  element("get-replay").disabled = !program.call("can_export", true);
  element("pick").disabled = !game.isRunning;
  const paths = [...program.list(USER_FOLDER)].map(([path]) => path).filter((path) => !/\.(txt|scores)$/.test(path));
  element("kept").replaceChildren(...paths.map((path) => rowFor(game, path)));
  element("files").showModal();
}

// Until the game runs, a drop is ignored. Left to the browser, it would take the page's place.
export function listenForFiles(game) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    element("files").close();
    if (game.isRunning) open(game.program, [...event.dataTransfer.files]);
  });
  element("show-files").onclick = () => show(game);
  element("get-save").onclick = () => exportPlay(game, false);
  element("get-replay").onclick = () => exportPlay(game, true);
  element("pick").onclick = () => element("picked").click();
  element("picked").onchange = ({ target }) => {
    element("files").close();
    open(game.program, [...target.files]);
    target.value = "";
  };
  element("files").onclose = () => {
    game.resume();
    element("canvas").focus({ preventScroll: true });
  };
}
