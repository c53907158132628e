import { gzipSync } from "node:zlib";
import { button, expect } from "./fixtures.ts";

export const editor = (page) => page.locator(".cm-content");
export const finding = (page) => page.locator(".picture > .verdict");
export const output = (page) => page.locator(".printed");
export const problem = (page) => page.getByRole("alert");

export const linkTo = (program, step) =>
  `en/playground/#p=1${gzipSync(JSON.stringify({ language: "python", ...program })).toString("base64url")}${step ? `&step=${step}` : ""}`;

/** As pasting does, with none of the indenting that typing brings. */
export async function paste(page, text) {
  await editor(page).click();
  await page.keyboard.press("ControlOrMeta+a");
  await editor(page).evaluate((content, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    content.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

export async function write(page, source, fields = {}) {
  if (await button(page, "Edit").isVisible()) await button(page, "Edit").click();
  await paste(page, source);
  for (const [name, text] of Object.entries(fields)) await page.locator(`#${name}`).fill(text);
  await button(page, "Run").click();
}

/** Waits until the whole run is on show, and goes to its end. */
export async function toEnd(page) {
  await expect(button(page, "Save run")).toBeEnabled({ timeout: 100_000 });
  await page.getByRole("slider").press("End");
}
