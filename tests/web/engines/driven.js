// A browser's own window, driven through WebDriver.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";

import { Player, until } from "../player.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

export class DrivenBrowser extends Player {
  static async start({ driver, capabilities, pointerType }) {
    const port = await freePort();
    const browser = Object.assign(new DrivenBrowser(), { pointerType, address: `http://127.0.0.1:${port}` });
    browser.driver = spawn(driver, [`--port=${port}`], { stdio: "ignore" });
    await once(browser.driver, "spawn");
    try {
      await until(driver, () => browser.ask("GET", "/status").catch(() => false));
      const session = await browser.ask("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
      browser.address += `/session/${session.sessionId}`;
      browser.version = `${session.capabilities.browserName} ${session.capabilities.browserVersion}`;
      return browser;
    } catch (error) {
      browser.driver.kill();
      throw error;
    }
  }

  async stop() {
    await this.ask("DELETE", "").finally(() => this.driver.kill());
  }

  async ask(method, path, body) {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(this.address + path, { method, headers, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  evaluate(script, argument = null) {
    return this.ask("POST", "/execute/sync", { script: `return (${script})(arguments[0]);`, args: [argument] });
  }

  async pixels() {
    return Buffer.from(await this.ask("GET", "/screenshot"), "base64");
  }

  // By way of another page, so that the app starts anew.
  async visit(url) {
    await this.ask("POST", "/url", { url: "about:blank" });
    await this.ask("POST", "/url", { url });
    await until("the app to start", async () => {
      const { hidden, failure } = await this.evaluate(() => {
        const splash = document.getElementById("splash");
        return { hidden: splash.hidden, failure: splash.querySelector("p").textContent };
      });
      if (failure) throw new Error(failure);
      return hidden;
    });
  }

  tap({ x, y }) {
    const actions = [
      { type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 0 },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    const parameters = { pointerType: this.pointerType };
    return this.ask("POST", "/actions", { actions: [{ type: "pointer", id: "pointer", parameters, actions }] });
  }

  // Presses a control that opens the system's picker, and chooses a file there.
  async pick(label, path) {
    await this.press(label);
    const input = await until("the picker", () => this.evaluate(() => document.querySelector("input[type=file]")));
    await this.ask("POST", `/element/${Object.values(input)[0]}/value`, { text: path });
  }
}
