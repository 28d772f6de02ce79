// Shows the program's pixels. The browser enlarges them, which costs the page's own thread nothing.
import { element } from "./messages.js";

const picture = element("picture").getContext("2d", { alpha: false });
const plain = document.createElement("canvas").getContext("2d", { alpha: false });
let lastLayout = "";

function resize({ canvas }, width, height) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

function lay(place, isWhole) {
  const layout = `${place} ${devicePixelRatio} ${isWhole}`, { style } = picture.canvas;
  if (layout === lastLayout) return;
  lastLayout = layout;
  ["left", "top", "width", "height"].forEach((side, i) => style[side] = `${place[i] / devicePixelRatio}px`);
  style.imageRendering = isWhole ? "pixelated" : "auto";
}

// `place` is in the screen's own pixels. A scale that is not whole would make some pixels wider than others, so then
// the picture is first enlarged a whole number of times, and only the rest is filtered.
export function present(image, place) {
  const { width, height } = image;
  const times = [place[2] / width, place[3] / height], isWhole = times.every(Number.isInteger);
  const first = isWhole ? picture : plain;
  resize(first, width, height);
  first.putImageData(image, 0, 0);
  if (!isWhole) {
    resize(picture, Math.ceil(times[0]) * width, Math.ceil(times[1]) * height);
    picture.imageSmoothingEnabled = false;
    picture.drawImage(plain.canvas, 0, 0, picture.canvas.width, picture.canvas.height);
  }
  lay(place, isWhole);
}
