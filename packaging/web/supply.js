// Puts the game's files where the program reads them. Each is empty until its part has come.
import { parts, partsFor } from "./downloads.js";
import { dropNote, note } from "./messages.js";

// By web_stage: the roles of the parts that it needs.
export const STAGES = [["title"], ["title", "levels"], ["title", "levels", "past"]];
const RETRY_MS = 5000;

export class Supply {
  constructor(program) {
    this.program = program;
    this.missing = new Map();
    this.asked = new Set(); // the parts of the empty files that the program has read
    for (const part of partsFor(...STAGES[STAGES.length - 1], "sound")) {
      for (const { path } of part.files) {
        program.write(path, new Uint8Array());
        this.missing.set(path, part);
      }
    }
    program.watch("open", (path) => this.missing.has(path) && this.asked.add(this.missing.get(path)));
  }

  async install(part) {
    for (const [path, bytes] of await part.load()) {
      if (this.missing.delete(path)) this.program.write(path, bytes);
    }
    this.asked.delete(part);
  }

  async reach(stage) {
    await Promise.all(partsFor(...STAGES[stage]).map((part) => this.install(part)));
    this.stage = Math.max(stage, this.stage || 0);
    this.program.call("reach_stage", this.stage);
  }

  // Whether the program has read a file that it cannot do without, before that came.
  wasTooSlow() {
    return [...this.asked].some(({ role }) => role !== "sound");
  }

  // A failure here is told of when the player comes to need that part.
  fetchRest() {
    this.reach(1).then(() => this.reach(2)).catch(() => setTimeout(() => this.fetchRest(), RETRY_MS));
  }

  // Call it after each frame.
  fetchSounds() {
    for (const part of this.asked) this.fetchSound(part);
    this.asked.clear();
  }

  async fetchSound(part) {
    const isFirstTry = !part.failed;
    try {
      await this.install(part);
    } catch (error) {
      if (isFirstTry) note("sound", "Some of the sound could not be downloaded. The game goes on, and keeps trying.");
      setTimeout(() => this.asked.add(part), RETRY_MS);
      return;
    }
    if (!isFirstTry && parts.every((other) => !other.failed || other.loading)) dropNote("sound");
    this.program.call("load_sounds");
  }
}
