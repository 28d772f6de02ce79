// Keeps the player's folder in IndexedDB: a database for each game, and in it a record for each file.
//
// One tab at a time may write. A tab takes its turn by raising the database's version, which the browser holds up until
// the tab before has stored its play and let go.
import { dropNote, note } from "./messages.js";

export const USER_FOLDER = "/user";
const FILES = "files";
const ADVICE = "Saves last only until you leave this page. Use Files to download them.";

export const isMod = (path) => /^\/user\/(games\/[^/]+\/)?mods\//.test(path);

function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Store {
  constructor(name) {
    this.name = name;
    this.database = null;
    this.mayWrite = false;
    this.warning = ""; // why it may not, which is said again with each save
    this.files = [];
    this.stored = new Map(); // by path, the number that Program.list gave for what is stored
    this.changed = false;
    this.failures = new Set();
    this.writes = Promise.resolve();
  }

  async connect(version) {
    const request = indexedDB.open(this.name, version);
    let isRaised = false;
    request.onblocked = () => note("tab", "The game was open in another tab. It stops there, and goes on here.");
    request.onupgradeneeded = ({ oldVersion }) => {
      isRaised = true;
      if (oldVersion === 0) request.result.createObjectStore(FILES);
    };
    return { database: await answer(request), isRaised };
  }

  async read(database) {
    const records = database.transaction(FILES).objectStore(FILES);
    const [paths, contents] = await Promise.all([answer(records.getAllKeys()), answer(records.getAll())]);
    this.files = paths.map((path, i) => [path, contents[i]]);
  }

  // Reads the files, and leaves the database as it is.
  async look() {
    const { database } = await this.connect();
    await this.read(database).finally(() => database.close());
  }

  // Reads them and takes this tab's turn. `onEnd` is called when another tab wants one, to write what it has to.
  async take(onEnd) {
    try {
      const { database: before } = await this.connect();
      before.close();
      const { database, isRaised } = await this.connect(before.version + 1);
      database.onversionchange = async () => {
        onEnd();
        this.mayWrite = false;
        await this.writes;
        setTimeout(() => database.close()); // late enough for the other tab to learn of this one
      };
      if (!isRaised) return database.onversionchange(); // two tabs began at once
      Object.assign(this, { database, mayWrite: true });
      await this.read(database);
    } catch (error) {
      this.mayWrite = false;
      this.complain(error);
      await this.look().catch(() => {}); // storage that is too full to write can still be read
    }
  }

  complain({ name }) {
    const cause = name === "QuotaExceededError" ? "is full" : "cannot be used by this page";
    this.warn(`The browser's storage ${cause}. ${ADVICE}`);
  }

  warn(text) {
    note("storage", this.warning = text);
  }

  // Gives the program the files. It ends each write with a rename.
  attach(program) {
    this.program = program;
    program.fs.mkdir(USER_FOLDER);
    for (const [path, bytes] of this.files.splice(0)) program.write(path, bytes);
    this.stored = new Map(program.list(USER_FOLDER));
    for (const name of ["rename", "unlink"]) program.watch(name, () => this.changed = true);
  }

  differences() {
    const now = new Map(this.program.list(USER_FOLDER));
    return [...new Set([...now.keys(), ...this.stored.keys()])]
      .filter((path) => now.get(path) !== this.stored.get(path)).map((path) => [path, now.get(path)]);
  }

  hasUnstoredSaves() {
    return (!this.mayWrite || this.failures.size > 0) &&
      this.differences().some(([path]) => /\.(save|scores)$/.test(path));
  }

  // Stores what has changed. The saves go all or none, and apart from mods and pictures, which may not fit.
  keep() {
    if (!this.changed) return;
    this.changed = false;
    if (!this.mayWrite) {
      if (this.warning && this.hasUnstoredSaves()) this.warn(this.warning);
      return;
    }
    const changes = this.differences(), isLarge = ([path]) => isMod(path) || path.endsWith(".png");
    const groups = [["", changes.filter((change) => !isLarge(change))],
      ...changes.filter(isLarge).map((change) => [change[0], [change]])].filter(([, group]) => group.length > 0);
    this.writes = Promise.all([this.writes, ...groups.map(([name, group]) => this.write(name, group))]);
  }

  async write(name, changes) {
    try {
      await this.commit(changes);
    } catch (error) {
      if (!name) this.complain(error);
      else if (!this.failures.has(name)) {
        note(name, `The browser could not store "${name.split("/").pop()}". It lasts until you leave this page.`);
      }
      this.failures.add(name);
      return;
    }
    for (const [path, number] of changes) {
      if (number) this.stored.set(path, number);
      else this.stored.delete(path);
    }
    this.changed = true; // a file may have gone while it was being stored
    if (this.failures.delete(name)) dropNote(name || "storage");
  }

  commit(changes) {
    return new Promise((resolve, reject) => {
      const transaction = this.database.transaction(FILES, "readwrite", { durability: "strict" });
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error || new Error());
      try {
        for (const [path, number] of changes) {
          if (number) transaction.objectStore(FILES).put(this.program.fs.readFile(path), path);
          else transaction.objectStore(FILES).delete(path);
        }
        transaction.commit(); // at once, since the page may be closing
      } catch (error) {
        reject(error);
        transaction.abort();
      }
    });
  }
}
