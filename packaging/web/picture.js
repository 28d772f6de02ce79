// Shows the program's pixels. The browser enlarges them, which costs the page's own thread nothing.
import { element } from "./messages.js";

const picture = element("picture").getContext("2d", { alpha: false });
const plain = document.createElement("canvas").getContext("2d", { alpha: false });
let image = new ImageData(1, 1);

function resize({ canvas }, width, height) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

function convert(pixels, width, height) {
  if (image.width !== width || image.height !== height) image = new ImageData(width, height);
  const rgba = new Uint32Array(image.data.buffer);
  for (let i = 0; i < rgba.length; i++) {
    const argb = pixels[i];
    rgba[i] = 0xff000000 | (argb & 0xff) << 16 | argb & 0xff00 | argb >> 16 & 0xff;
  }
}

// `place` is in the screen's own pixels. A scale that is not whole would make some pixels wider than others, so then
// the picture is first enlarged a whole number of times, and only the rest is filtered.
export function present(pixels, width, height, place) {
  const times = [place[2] / width, place[3] / height], isWhole = times.every(Number.isInteger);
  const first = isWhole ? picture : plain;
  convert(pixels, width, height);
  resize(first, width, height);
  first.putImageData(image, 0, 0);
  if (!isWhole) {
    resize(picture, Math.ceil(times[0]) * width, Math.ceil(times[1]) * height);
    picture.imageSmoothingEnabled = false;
    picture.drawImage(plain.canvas, 0, 0, picture.canvas.width, picture.canvas.height);
  }
  const { style } = picture.canvas;
  ["left", "top", "width", "height"].forEach((side, i) => style[side] = `${place[i] / devicePixelRatio}px`);
  style.imageRendering = isWhole ? "pixelated" : "auto";
}
