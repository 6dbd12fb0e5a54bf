// What the page shows while the app cannot: the wait for its download, and its failures.

import { element } from "./elements.js";

/** @type {Record<string, { cannotStart: string, crashed: string, reload: string }>} */
const WORDS = {
  en: {
    cannotStart:
      "Fairgrid could not start. It needs a recent browser with WebGL 2, and a connection the first time.",
    crashed: "Fairgrid ran into an error of its own. Your saved games are safe.",
    reload: "Reload",
  },
  "zh-Hans": {
    cannotStart: "Fairgrid 无法启动。它需要支持 WebGL 2 的较新浏览器，首次打开时还需要联网。",
    crashed: "Fairgrid 出现内部错误。已保存的游戏不受影响。",
    reload: "重新加载",
  },
  "zh-Hant": {
    cannotStart: "Fairgrid 無法啟動。它需要支援 WebGL 2 的較新瀏覽器，首次開啟時還需要連上網路。",
    crashed: "Fairgrid 發生內部錯誤。已儲存的遊戲不受影響。",
    reload: "重新載入",
  },
};

let hasStarted = false;
let hasFailed = false;

export function hideSplash() {
  if (hasStarted || hasFailed) return;
  hasStarted = true;
  element("#splash", HTMLElement).hidden = true;
}

/**
 * Only the first failure shows, since the later ones follow from it.
 * @param {string} detail
 */
export function showFailure(detail) {
  if (hasFailed) return;
  hasFailed = true;
  const { language, script } = new Intl.Locale(navigator.language).maximize();
  const tag = `${language}-${script}` in WORDS ? `${language}-${script}` : "en";
  const words = WORDS[tag];
  Object.assign(element("#splash", HTMLElement), { hidden: false, lang: tag });
  element("#splash progress", HTMLElement).hidden = true;
  const summary = hasStarted ? words.crashed : words.cannotStart;
  element("#splash p", HTMLElement).textContent = `${summary}\n\n${detail}`;
  const reload = { hidden: false, textContent: words.reload, onclick: () => location.reload() };
  Object.assign(element("#splash button", HTMLElement), reload);
}
