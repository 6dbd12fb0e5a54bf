// The Chinese fonts, which the app does not carry.

import { download } from "./download.js";

const FAMILIES = ["Fairgrid Sans SC", "Fairgrid Sans TC"];
const WEIGHTS = ["medium", "bold"];

/**
 * Adds the font of the app's language, and gives a function that adds the others.
 * @param {import("./fairgrid.js").Fairgrid} app
 */
export async function addOwnFont(app) {
  /** @param {string} family */
  const add = async (family) => {
    const names = WEIGHTS.map((weight) => `${family} ${weight}.otf`.toLowerCase().replaceAll(" ", "-"));
    for (const file of await Promise.all(names.map(download))) app.addFont(new Uint8Array(file));
  };
  const own = app.fontFamily();
  if (FAMILIES.includes(own)) await add(own);
  return () => Promise.all(FAMILIES.filter((family) => family !== own).map(add));
}
