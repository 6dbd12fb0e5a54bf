// What is fetched before the first game, and what later.

import assert from "node:assert/strict";
import { brotliCompressSync, constants } from "node:zlib";

import { expectWin, winMines } from "./games.js";
import { onPhone } from "./phone.js";
import { until } from "./player.js";

// It guards against growth. docs/performance.md has the target.
const MOST_BYTES = 3_350_000;

onPhone("a first game needs neither the photo decoders nor Chinese", async (phone) => {
  phone.site.withheld = /^(photos|service-worker|fairgrid-sans)/;
  await phone.visit();
  await phone.start("Minesweeper");
  await phone.tap((await phone.board()).cell(4, 4));
  await winMines(phone, { x: 4, y: 4 });
  await expectWin(phone);
  if (process.env.FAIRGRID_QUICK_BUILD) return;
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9 };
  const bytes = [...phone.site.sent.values()].reduce((sum, file) => sum + brotliCompressSync(file, { params }).length, 0);
  assert.ok(bytes <= MOST_BYTES, `${bytes} bytes with Brotli`);
});

onPhone(
  "a Chinese window waits for its own font, and not for the other",
  async (phone) => {
    phone.site.withheld = /^(service-worker|fairgrid-sans-sc)/;
    await phone.visit();
    assert.ok(["medium", "bold"].every((weight) => phone.site.sent.has(`fairgrid-sans-tc-${weight}.otf`)));
    await phone.shot("traditional");
  },
  { locale: "zh-TW" },
);

onPhone("a font that comes late replaces the boxes", async (phone) => {
  const routes = [];
  await phone.page.route("**/*.otf", (route) => routes.push(route));
  await phone.visit();
  await phone.press("Settings");
  await phone.press("简体中文");
  await phone.page.waitForTimeout(500);
  const boxes = await phone.pixels();
  await phone.shot("boxes");
  await Promise.all(routes.map((route) => route.continue()));
  await until("the characters", async () => !boxes.equals(await phone.pixels()));
  await phone.shot("late font");
});
