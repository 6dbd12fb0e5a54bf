// What the page itself says, outside the app's canvas.

const ENGLISH = {
  cannotStart: "Fairgrid could not start. It needs a recent browser with WebGL 2, and a connection the first time.",
  crashed: "Fairgrid ran into an error of its own. Your saved games are safe.",
  reload: "Reload",
  close: "Close",
  newVersion: "A new version of Fairgrid is ready.",
  update: "Update",
  copyByHand: "The clipboard cannot be used. Copy it from here.",
  installedStartsEmpty:
    "If you add Fairgrid to your Home Screen, it starts empty there. Export your data here, and import it there.",
  startedEmpty: "This app does not share the browser’s data. If you have played there, export it from Records and import it here.",
  exportAll: "Export",
  importAll: "Import",
  up: "Up",
  down: "Down",
  left: "Left",
  right: "Right",
  play: "Play this cell",
  mark: "Mark this cell",
};

/** @typedef {keyof typeof ENGLISH} Phrase */

/** @type {Record<string, Record<Phrase, string>>} */
const WORDS = {
  en: ENGLISH,
  "zh-Hans": {
    cannotStart: "Fairgrid 无法启动。它需要支持 WebGL 2 的较新浏览器，首次打开时还需要联网。",
    crashed: "Fairgrid 出现内部错误。已保存的游戏不受影响。",
    reload: "重新加载",
    close: "关闭",
    newVersion: "Fairgrid 有新版本了。",
    update: "更新",
    copyByHand: "无法使用剪贴板。请从这里复制。",
    installedStartsEmpty: "把 Fairgrid 添加到主屏幕后，那里不会有现在的数据。请在这里导出，再到那里导入。",
    startedEmpty: "本应用不与浏览器共用数据。如果你在浏览器里玩过，请在那里的“战绩”中导出，再到这里导入。",
    exportAll: "导出",
    importAll: "导入",
    up: "上",
    down: "下",
    left: "左",
    right: "右",
    play: "点按这一格",
    mark: "标记这一格",
  },
  "zh-Hant": {
    cannotStart: "Fairgrid 無法啟動。它需要支援 WebGL 2 的較新瀏覽器，首次開啟時還需要連上網路。",
    crashed: "Fairgrid 發生內部錯誤。已儲存的遊戲不受影響。",
    reload: "重新載入",
    close: "關閉",
    newVersion: "Fairgrid 有新版本了。",
    update: "更新",
    copyByHand: "無法使用剪貼簿。請從這裡複製。",
    installedStartsEmpty: "將 Fairgrid 加入主畫面後，那裡不會有現在的資料。請在這裡匯出，再到那裡匯入。",
    startedEmpty: "這個 App 不與瀏覽器共用資料。如果你在瀏覽器裡玩過，請在那裡的「戰績」中匯出，再到這裡匯入。",
    exportAll: "匯出",
    importAll: "匯入",
    up: "上",
    down: "下",
    left: "左",
    right: "右",
    play: "點按這一格",
    mark: "標記這一格",
  },
};

/** Until the app has said which language it speaks. */
export function speakBrowsersLanguage() {
  try {
    const { language, script } = new Intl.Locale(navigator.language).maximize();
    document.documentElement.lang = `${language}-${script}` in WORDS ? `${language}-${script}` : "en";
  } catch {
    // WebKit passes on a system's locale that names no language, such as "C".
    document.documentElement.lang = "en";
  }
}

/**
 * In the page's language.
 * @param {Phrase} phrase
 */
export function say(phrase) {
  return (WORDS[document.documentElement.lang] ?? ENGLISH)[phrase];
}
