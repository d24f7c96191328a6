import { spawn, spawnSync } from "node:child_process";
import { createServer } from "node:net";
import { chromium, expect, firefox, webkit } from "@playwright/test";
import puppeteer from "puppeteer-core";

const VIEWPORT = { width: 360, height: 640 };

/** Each opens a page with `goto`, `evaluate`, `click`, `screenshot` and `close`: in the system's browser, or else Playwright's own. */
export const ENGINES = {
  Chromium: () => throughPlaywright(chromium, process.env.CHROMIUM),
  Firefox: () => (process.env.FIREFOX ? throughPuppeteer() : throughPlaywright(firefox)),
  WebKit: () => (spawnSync("WebKitWebDriver", ["--help"]).error ? throughPlaywright(webkit) : throughWebDriver()),
};

const driving = (browser, page) => ({
  goto: (url) => page.goto(url),
  evaluate: (script, given) => page.evaluate(script, given),
  click: (x, y) => page.mouse.click(x, y),
  screenshot: () => page.screenshot(),
  close: () => browser.close(),
});

async function throughPlaywright(engine, executablePath = engine.executablePath()) {
  const browser = await engine.launch({ executablePath });
  return driving(browser, await browser.newPage({ viewport: VIEWPORT, isMobile: false }));
}

async function throughPuppeteer() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
    defaultViewport: VIEWPORT,
    timeout: 90_000,
  });
  return driving(browser, await browser.newPage());
}

async function freePort() {
  const server = createServer();
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

async function throughWebDriver() {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const stop = () => process.kill(-driver.pid);
  const send = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${JSON.stringify(value)}`);
    return value;
  };
  try {
    await expect.poll(() => send("GET", "/status").then(Boolean, () => false), { timeout: 30_000 }).toBe(true);
    const session = `/session/${(await send("POST", "/session", { capabilities: {} })).sessionId}`;
    const click = (x, y) => {
      const steps = [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      return send("POST", `${session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions: steps }] });
    };
    return {
      goto: (url) => send("POST", `${session}/url`, { url }),
      evaluate: (script, given) =>
        send("POST", `${session}/execute/sync`, { script: `return (${script})(...arguments)`, args: [given ?? null] }),
      click,
      screenshot: async () => Buffer.from(await send("GET", `${session}/screenshot`), "base64"),
      close: () => send("DELETE", session).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
