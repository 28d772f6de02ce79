// The parts of the game that `pogo pack` listed in the page, and the files that a link names.
import { element } from "./messages.js";

const MAX_LINKED_BYTES = 512 << 20;

async function request(url, options) {
  if (location.protocol === "file:") {
    throw new Error("A browser does not let a game load from a file. Put its folder on a web server, or run " +
      '"python3 -m http.server" there and open the address that it gives.');
  }
  const response = await fetch(url, options).catch(() => {
    throw new Error(`"${url}" could not be downloaded. Check the connection, and try again.`);
  });
  if (!response.ok) {
    throw new Error(`"${url}" could not be downloaded: the server answered ${response.status}. ` +
      "If the game has just been updated, load the page again.");
  }
  return response;
}

async function readAll(url, stream) {
  try {
    return new Uint8Array(await new Response(stream).arrayBuffer());
  } catch (error) {
    throw new Error(`"${url}" could not be downloaded whole. Check the connection, and try again.`);
  }
}

function counted(stream, count) {
  return stream.pipeThrough(new TransformStream({
    transform(chunk, out) {
      count(chunk.length);
      out.enqueue(chunk);
    },
  }));
}

class Part {
  constructor({ dataset, children }) {
    this.role = dataset.role;
    this.url = dataset.url;
    this.size = Number(dataset.size);
    this.files = [...children].map((item) => ({ path: item.textContent, size: Number(item.dataset.size) }));
    this.received = 0;
    this.failed = false;
    this.loading = null;
  }

  // Gives each file's path and bytes. The browser may have cached a damaged copy, so it is asked a second time.
  load() {
    this.loading = this.loading || this.download("force-cache").catch(() => this.download("reload")).catch((error) => {
      Object.assign(this, { loading: null, received: 0, failed: true });
      throw error;
    });
    return this.loading;
  }

  async download(cache) {
    this.received = 0;
    const { body } = await request(this.url, { cache });
    const stream = counted(body, (size) => this.received += size);
    const bytes = await readAll(this.url, stream.pipeThrough(new DecompressionStream("deflate")));
    let end = 0;
    return this.files.map(({ path, size }) => [path, bytes.subarray(end, end += size)]);
  }
}

export const parts = [...element("parts").content.children].map((list) => new Part(list));

export const partsFor = (...roles) => parts.filter(({ role }) => roles.includes(role));

export function shareReceived(some) {
  const sum = (key) => some.reduce((total, part) => total + part[key], 0);
  return sum("received") / Math.max(sum("size"), 1);
}

// Anyone can write a link, so it may name only what lies in the page's folder or below it.
export async function downloadLinked(name) {
  const steps = name.split(/[/\\]/);
  if (steps.some((step) => ["", ".", ".."].includes(step)) || name.includes(":")) {
    throw new Error(`The link names "${name}", which is not a file beside this page.`);
  }
  const url = steps.map(encodeURIComponent).join("/");
  const { body } = await request(url, { cache: "no-cache", mode: "same-origin" });
  let size = 0;
  return readAll(url, counted(body, (more) => {
    if ((size += more) > MAX_LINKED_BYTES) throw new RangeError();
  })).catch((error) => {
    throw size > MAX_LINKED_BYTES ? new Error(`"${name}" is larger than the limit of 512 MiB.`) : error;
  });
}
