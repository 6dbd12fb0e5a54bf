// Winning each game. The answers come from the saved game, which hides nothing.

import { until } from "./player.js";

export const MINES = "mines:5x5:0,0,u2108420";
export const SLIDING = "sliding:3x3:4,1,3,7,2,6,0,5,8";
export const LARGE_MINES = `mines:20x20:0,0,u${"00000".repeat(2)}${"84210".repeat(18)}`;

export async function winNonogram(phone) {
  const { solution } = (await phone.stored("nonogram")).attempt.puzzle;
  const board = await phone.board();
  for (const [y, row] of solution.entries()) {
    for (const { index, 0: run } of row.matchAll(/#+/g)) {
      const [first, last] = [board.cell(index, y), board.cell(index + run.length - 1, y)];
      await (run.length === 1 ? phone.tap(first) : phone.drag(first, last));
    }
  }
}

export async function winMines(phone, dug) {
  // Until the first dig, what is saved is a blank board.
  const { rows } = (await phone.stored("mines", ({ attempt }) => attempt.log.length > 0)).attempt.puzzle;
  const board = await phone.board();
  const cells = rows.flatMap((row, y) => [...row].map((face, x) => ({ x, y, isMine: face === "*" })));
  const around = ({ x, y }) => cells.filter((cell) => Math.abs(cell.x - x) <= 1 && Math.abs(cell.y - y) <= 1);
  const isBlank = (cell) => !around(cell).some(({ isMine }) => isMine);
  const opened = new Set();
  const open = (cell) => {
    if (opened.has(cell)) return;
    opened.add(cell);
    if (isBlank(cell)) around(cell).forEach(open);
  };
  open(cells.find(({ x, y }) => x === dug.x && y === dug.y));
  for (const cell of [...cells.filter(isBlank), ...cells]) {
    if (cell.isMine || opened.has(cell)) continue;
    await phone.tap(board.cell(cell.x, cell.y));
    open(cell);
  }
}

// The cells to tap, by breadth-first search, on a board of 3 × 3 or less.
export function wayHome(rows) {
  const [width, start] = [rows[0].length, rows.flat()];
  const home = start.map((_, index) => (index + 1) % start.length).join("");
  const ways = new Map([[start.join(""), []]]);
  for (const [tiles, way] of ways) {
    if (tiles === home) return way.map((index) => [index % width, Math.floor(index / width)]);
    const gap = tiles.indexOf("0");
    const beside = [gap % width > 0 && gap - 1, gap % width < width - 1 && gap + 1, gap - width, gap + width];
    for (const from of beside.filter((index) => index !== false && tiles[index])) {
      const next = [...tiles];
      [next[gap], next[from]] = [next[from], "0"];
      if (!ways.has(next.join(""))) ways.set(next.join(""), [...way, from]);
    }
  }
  throw new Error(`${start} cannot be solved`);
}

export async function slide(phone, way) {
  const board = await phone.board();
  for (const [x, y] of way) await phone.tap(board.cell(x, y));
}

export async function expectWin(phone) {
  await phone.reach("phase", "Ended");
  await until("the win to be recorded", async () => (await phone.results()).at(-1)?.outcome === "won");
  await phone.element("Review");
}

// A camera-sized JPEG in which no two parts look alike.
export async function photo(player) {
  const base64 = await player.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 4000, height: 3000 });
    const pen = canvas.getContext("2d", { willReadFrequently: true });
    for (let patch = 0; patch < 48; patch += 1) {
      pen.fillStyle = `hsl(${patch * 47} 70% ${20 + ((patch * 13) % 60)}%)`;
      pen.fillRect((patch % 8) * 500, Math.floor(patch / 8) * 500, 500, 500);
    }
    return canvas.toDataURL("image/jpeg").split(",")[1];
  });
  return { name: "patches.jpg", mimeType: "image/jpeg", buffer: Buffer.from(base64, "base64") };
}

