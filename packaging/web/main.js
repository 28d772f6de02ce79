// Starts the game, and runs it a frame at a time until the page goes or another tab takes over.
import { downloadLinked, partsFor, shareReceived } from "./downloads.js";
import { isMap, listenForFiles, mapPath } from "./files.js";
import { FullScreen, listenForInput } from "./input.js";
import { coverWithBar, coverWithMessage, element, note, uncover } from "./messages.js";
import { present } from "./picture.js";
import { Program } from "./program.js";
import { Store, isMod } from "./storage.js";
import { STAGES, Supply } from "./supply.js";
import { listenForTouch } from "./touch.js";

const QUIT = -1, MAX_ERRORS = 5, STORAGE_PATIENCE_MS = 3000;
const TOO_OLD = "This browser is too old for the game, or has WebAssembly turned off. Try another.";
const { title, id, mods } = document.body.dataset;

// The link's level, mod and replay, as Program.open takes them, and the files that it names, as paths and bytes.
async function followLink() {
  const query = new URLSearchParams(location.search), wanted = {}, files = [];
  for (const key of ["level", "mod", "replay"].filter((name) => query.get(name))) {
    const name = wanted[key] = query.get(key), lastPart = name.split(/[/\\]/).pop();
    if (key === "level" && !isMap(name)) continue;
    wanted[key] = key === "level" ? mapPath(lastPart) : `/${key}/${lastPart}`;
    files.push([wanted[key], await downloadLinked(name)]);
  }
  return { wanted, files, bringsContent: Boolean(wanted.mod) || isMap(wanted.level || "") };
}

class Game {
  constructor() {
    // A game with no id is known by its title and its place, as on the desktop.
    this.store = new Store(id ? `pogo/${id}` : `pogo ${new URL(".", location).pathname} ${title}`);
    this.errors = [];
    this.isRunning = this.hasStopped = this.isWaiting = this.hasLostMod = false;
  }

  report(text, isError) {
    if (!this.isRunning && this.supply.wasTooSlow()) return;
    (isError ? console.error : console.warn)(text);
    if (isError && this.errors.length < MAX_ERRORS) this.errors.push(text);
  }

  takeErrors() {
    return this.errors.splice(0).join("\n") || "Memory ran out.";
  }

  // Shows the bar for these parts until `work` is done. `explain` may give a line to go under it.
  async showProgress(roles, work, explain = () => "") {
    const update = () => this.hasStopped || coverWithBar(shareReceived(partsFor(...roles)), explain());
    const timer = setInterval(update, 100);
    update();
    return work.finally(() => clearInterval(timer));
  }

  async openStore(link) {
    this.storeOpenedAt = performance.now();
    if (link.bringsContent) {
      this.store.warn("This link brings a mod or a map, for this visit alone. Nothing that you do now is stored.");
      await this.store.look().catch(() => {});
    } else {
      await this.store.take(() => this.stop("The game is now open in another tab, so it has stopped here.",
        "Play here"));
    }
    this.storeOpenedAt = Infinity;
  }

  async load() {
    const loading = partsFor("program", "title").map((part) => part.load());
    const [link, [[, code]]] = await Promise.all([followLink(), ...loading]);
    if (!WebAssembly.validate(code)) throw new Error(TOO_OLD); // it has no SIMD
    const page = { present, report: this.report.bind(this), setFullscreen: (on) => this.fullScreen.set(on) };
    [this.program] = await Promise.all([Program.load(code, page), this.openStore(link)]);
    this.supply = new Supply(this.program);
    this.store.attach(this.program);
    for (const [path, bytes] of link.files) this.program.write(path, bytes);
    return link.wanted;
  }

  // Opens the program with the parts of that stage, or with them all if those prove too few.
  async open(wanted, stage) {
    await this.showProgress(["program", ...STAGES[stage]], this.supply.reach(stage));
    this.program.open(Number(mods), wanted);
    if (this.supply.wasTooSlow()) {
      this.program.close();
      return this.open(wanted, stage + 1);
    }
    if (!this.program.handle) throw new Error(`The game cannot start.\n${this.takeErrors()}`);
    this.program.call("reach_stage", stage);
  }

  async start() {
    if (!window.WebAssembly || !window.DecompressionStream) throw new Error(TOO_OLD);
    listenForFiles(this);
    const wanted = await this.showProgress(["program", "title"], this.load(), () =>
      performance.now() > this.storeOpenedAt + STORAGE_PATIENCE_MS
        ? "Waiting for the browser's storage. If the game is open in another tab, close that one." : "");
    listenForInput(this.program);
    this.fullScreen = new FullScreen(this.program, () => {
      this.pause();
      this.resume();
    });
    await this.open(wanted, wanted.replay ? 2 : wanted.level ? 1 : 0);
    if (this.hasStopped) return;
    this.fullScreen.tellProgram();
    listenForTouch(this.program);
    this.listenForLeaving();
    this.isRunning = true;
    element("tools").hidden = false;
    uncover();
    this.loop(performance.now());
    this.supply.fetchRest();
  }

  listenForLeaving() {
    document.addEventListener("visibilitychange", () => document.hidden ? this.putAway() : this.resume());
    addEventListener("beforeunload", (event) => {
      this.putAway();
      if (this.store.hasUnstoredSaves()) event.preventDefault();
      this.resume(); // the player may stay
    });
    addEventListener("pagehide", ({ persisted }) => persisted || this.end());
  }

  loop(now) {
    // SDL learns of the screen's density only from a resize. There is none when the window moves to another screen, or
    // when the page around a frame is zoomed.
    if (this.density !== devicePixelRatio) dispatchEvent(new UIEvent("resize"));
    this.density = devicePixelRatio;
    this.frame(now);
    if (this.isRunning) requestAnimationFrame((next) => this.loop(next));
  }

  frame(now) {
    if (!this.isRunning) return;
    try {
      this.errors = [];
      const need = this.program.call("frame", now);
      if (need === QUIT) this.program.close();
      if (need === QUIT) this.stop(`The game has stopped.\n${this.takeErrors()}`);
      else if (need && !this.isWaiting) this.waitFor(need);
    } catch (error) {
      console.error(error);
      this.program.handle = 0; // nothing that it holds can be trusted
      this.stop(`The game has stopped on a fault. What you saved before is safe.\n${error}`);
    }
    this.store.keep();
    this.supply.fetchSounds();
  }

  async waitFor(stage) {
    this.isWaiting = true;
    await this.showProgress(STAGES[stage].slice(1), this.supply.reach(stage)).catch((error) => {
      this.program.call("stop_waiting");
      note("download", error.message);
    });
    this.isWaiting = false;
    if (this.isRunning) uncover();
  }

  pause() {
    this.program.call("set_focus", false);
    this.frame(performance.now());
  }

  resume() {
    if (this.hasLostMod) {
      this.putAway();
      this.store.writes.then(() => location.reload());
      this.hasLostMod = false;
    } else if (this.isRunning && !element("files").open) {
      this.program.call("set_focus", true);
    }
  }

  // Pauses and saves, since the page may never be seen again.
  putAway() {
    this.pause();
    this.program.call("autosave");
    this.store.keep();
  }

  // Ends the program as on the desktop, which also keeps a score that has not been given a name.
  end() {
    this.program.close();
    this.store.keep();
  }

  // The game starts afresh without a mod, once the dialog is closed.
  remove(path) {
    this.program.fs.unlink(path);
    this.store.keep();
    this.hasLostMod = this.hasLostMod || isMod(path);
  }

  stop(reason, label) {
    if (this.isRunning) this.end();
    this.isRunning = false;
    this.hasStopped = true;
    coverWithMessage(reason, label);
  }
}

const game = new Game();
game.start().catch((error) => game.stop(error.message));
