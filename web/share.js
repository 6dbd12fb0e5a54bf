// The clipboard and the share sheet.

import { isInShortcut } from "./keys.js";
import { post } from "./notice.js";

// Async, so that a missing clipboard is a rejection, like a refused one.
export async function readClipboard() {
  return navigator.clipboard.readText();
}

/** @param {string} code */
export function shareCode(code) {
  const url = new URL(`#${code}`, location.origin + location.pathname).href;
  return share({ url }, url);
}

/** @param {string} words */
export function shareWords(words) {
  const text = `${words}\n${location.origin}${location.pathname}`;
  return share({ text }, text);
}

/**
 * By the share sheet, or else the clipboard, or else by showing it.
 * @param {ShareData} data
 * @param {string} text
 * @returns {Promise<boolean>} Whether it went to the clipboard.
 */
async function share(data, text) {
  if (navigator.share && !isInShortcut) {
    const isSettled = await navigator.share(data).then(() => true, ({ name }) => name === "AbortError");
    if (isSettled) return false;
  }
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    post({ phrase: "copyByHand", quoted: text });
    return false;
  }
}
