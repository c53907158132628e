import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type Browser, chromium, type Page } from "@playwright/test";
import { launchOptions } from "../scripts/chromium.mjs";
import { fragmentFor } from "../src/player/editor/link.ts";
import type { Figure } from "./figures.ts";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1440, height: 900 } };

/** Runs a group of figures against the book, as `gaam serve` serves it. */
export const inChromium = (measure: (browser: Browser, site: string) => AsyncGenerator<Figure>) =>
  async function* (): AsyncGenerator<Figure> {
    const server = spawn("node", ["bin/gaam.js", "serve", "--port", "0", "--json"]);
    const browser = await chromium.launch(launchOptions());
    try {
      yield* measure(browser, JSON.parse(String(await once(server.stdout, "data"))).url);
    } finally {
      await browser.close();
      server.kill();
    }
  };

export const playgroundFor = (language: "python" | "cpp", source: string, stdin = ""): string =>
  `en/playground/${fragmentFor({ language, source, stdin, call: "", expected: "", choices: {}, step: undefined })}`;

export async function open(page: Page, url: string): Promise<void> {
  page.setDefaultTimeout(300_000);
  await page.goto(url);
  await page.locator(".player[aria-busy=false]").waitFor();
}

/** From Enter in a lesson's field until the frame that shows the new run's first step, in milliseconds. */
export function timeInput(page: Page, name: string, text: string): Promise<number> {
  return page.evaluate(
    async ([id, value]) => {
      const field = document.getElementById(id) as HTMLInputElement;
      const shown = new Promise((resolve) => {
        new MutationObserver(resolve).observe(document.querySelector(".narration") as Node, {
          subtree: true,
          characterData: true,
          childList: true,
        });
      });
      field.value = value;
      field.dispatchEvent(new Event("input", { bubbles: true }));
      const start = performance.now();
      field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
      await shown;
      await new Promise(requestAnimationFrame);
      return performance.now() - start;
    },
    [`input-${name}`, text],
  );
}

/** The resident megabytes of each of the browser's pages' processes, now and at their peak. It needs Linux. */
export async function renderers(browser: Browser): Promise<{ now: number; peak: number }[]> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  return processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => {
      const status = readFileSync(`/proc/${id}/status`, "utf8");
      const [now = 0, peak = 0] = ["VmRSS", "VmHWM"].map(
        (name) => Number(new RegExp(`${name}:\\s*(\\d+)`).exec(status)?.[1]) / 1000,
      );
      return { now, peak };
    });
}

/** As they are sent. */
export async function bytesOf(urls: Iterable<string>): Promise<number> {
  const responses = await Promise.all([...urls].map((url) => fetch(url)));
  return responses.reduce((sum, response) => sum + Number(response.headers.get("content-length")), 0);
}
