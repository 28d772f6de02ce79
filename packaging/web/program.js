// The C program, as src/web/web.h declares it, and the files that it sees.
import createModule from "program";

export class Program {
  // `page` has the functions that imports.js calls.
  static async load(wasmBinary, page) {
    return new Program(await createModule({ wasmBinary, page, canvas: document.getElementById("canvas") }));
  }

  constructor(module) {
    this.module = module;
    this.fs = module.FS;
    this.handle = 0;
  }

  invoke(name, result, values) {
    const types = values.map((value) => typeof value === "string" ? "string" : "number");
    return this.module.ccall(`web_${name}`, result, types, values);
  }

  open(packedMods, { mod = "", level = "", replay = "" }) {
    this.handle = this.invoke("open", "number", [packedMods, mod, level, replay, performance.now()]);
  }

  close() {
    this.call("close");
    this.handle = 0;
  }

  // These two do nothing unless it is open.
  call(name, ...values) {
    return this.handle && this.invoke(name, "number", [this.handle, ...values]);
  }

  callForText(name, ...values) {
    return this.handle ? this.invoke(name, "string", [this.handle, ...values]) : "";
  }

  // A browser allows this only once the player has pressed or touched something, and not every key counts.
  startSound() {
    const { audioContext } = this.module.SDL2 || {};
    if (audioContext && audioContext.state !== "running") audioContext.resume();
  }

  write(path, bytes) {
    this.fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    this.fs.writeFile(path, bytes, { canOwn: true });
  }

  // Each file at any depth, as its path and a number that is new whenever the program has replaced it.
  * list(folder) {
    for (const name of this.fs.readdir(folder).filter((entry) => entry !== "." && entry !== "..").sort()) {
      const path = `${folder}/${name}`, { mode, ino } = this.fs.stat(path);
      if (this.fs.isDir(mode)) yield* this.list(path);
      else yield [path, ino];
    }
  }

  // Calls `listener` with the path whenever that function of the file system is used.
  watch(name, listener) {
    const original = this.fs[name];
    this.fs[name] = (path, ...rest) => {
      listener(path);
      return original(path, ...rest);
    };
  }
}
