// Picking, reading and saving files.

// Long enough for a browser to have asked where to save.
const DOWNLOAD_LIFE_MS = 60_000;

/** @type {HTMLInputElement | undefined} */
let picker;

/**
 * @param {boolean} photosOnly
 * @returns {Promise<File>} Never settles if nothing is chosen.
 */
export function pickFile(photosOnly) {
  // Safari forgets an input that is not in the document while its picker is open.
  picker?.remove();
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  if (photosOnly) input.accept = "image/*";
  picker = document.body.appendChild(input);
  return new Promise((resolve) => {
    input.onchange = () => input.files?.length && resolve(input.files[0]);
    input.click();
  });
}

/** @param {File} file */
export async function readFile(file) {
  return new Uint8Array(await file.arrayBuffer());
}

/**
 * For a format that only the browser can decode. Gives a PNG, upright and in sRGB.
 * @param {File} file
 * @param {number} longestSide
 */
export async function decodePicture(file, longestSide) {
  const picture = await createImageBitmap(file);
  const scale = Math.min(1, longestSide / Math.max(picture.width, picture.height));
  const [width, height] = [picture.width, picture.height].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = new OffscreenCanvas(width, height);
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, 0, 0, width, height);
  picture.close();
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function saveFile(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
}
