// Builds the site, and serves it under a path.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { folderWith, removeFolders } from "../support/folders.ts";
import { host } from "./host.ts";

export default async function serveBuiltSite() {
  const folder = folderWith();
  execFileSync("node", ["bin/gaam.js", "build", "-o", join(folder, "book"), "--base", "/book/"]);
  const { origin, stop } = await host(folder);
  process.env.SITE_FOLDER = folder;
  process.env.SITE_URL = `${origin}/book/`;
  return () => {
    stop();
    removeFolders();
  };
}
