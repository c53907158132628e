import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Every test fails on a console error or a request to another origin. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  baseURL: ({}, use) => use(process.env.SITE_URL),
  toleratedErrors: [/$^/, { option: true }],
  requests: [
    async ({ context, baseURL, toleratedErrors }, use) => {
      const [requests, errors] = [[], []];
      context.on("request", (request) => requests.push(request));
      context.on("weberror", (error) => errors.push(String(error.error())));
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      await use(requests);
      expect(errors.filter((error) => !toleratedErrors.test(error))).toEqual([]);
      const urls = requests.map((request) => request.url().replace(/^blob:/, ""));
      // The sandbox's blobs have no origin.
      expect(
        urls.filter((url) => !url.startsWith(new URL("/", baseURL).href) && !url.startsWith("null/")),
      ).toEqual([]);
    },
    { auto: true },
  ],
});

export const field = (page, name) => page.getByRole("textbox", { name, exact: true });
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const narration = (page) => page.locator(".narration");
export const expectStep = (page, step) =>
  expect(page.getByRole("slider")).toHaveAttribute("aria-valuenow", `${step}`);
export const usedPython = (requests) => requests.some((request) => request.url().includes("/python"));

/** Opens a lesson, and waits until its worker has answered. */
export async function open(page, path) {
  await page.goto(path);
  await expect(page.locator(".player")).toHaveAttribute("aria-busy", "false");
}

export async function type(page, name, text) {
  await field(page, name).fill(text);
  await field(page, name).press("Enter");
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes[0].html, nodes[0].failureSummary])).toEqual([]);
}
