import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "@playwright/test";
import { folderWith, writeFiles } from "../support/folders.ts";
import { sieveFiles } from "../support/tutorial.ts";

test("a book being written opens in more tabs than a browser has connections, and a save reloads each", async ({
  context,
}) => {
  const files = sieveFiles("plain");
  const folder = folderWith(files);
  const server = spawn("node", ["bin/gaam.js", "serve", folder, "--port", "0", "--json"]);
  try {
    const { url } = JSON.parse(await once(server.stdout, "data"));
    for (let tab = 0; tab < 8; tab++) await (await context.newPage()).goto(`${url}en/`);
    writeFiles(folder, { "sieve/en.md": files["sieve/en.md"].replace("The sieve", "The new sieve") });
    for (const page of context.pages()) await expect(page.getByRole("main")).toContainText("The new sieve");
  } finally {
    server.kill();
  }
});
