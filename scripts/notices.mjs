import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";

/** Their packages hold no licence file, so the text is in licences/. */
const KEPT_BY_US = ["pyodide", "@myriaddreamin/typst-ts-web-compiler"];

/** Their cuts are in everything that shows text. */
const FONTS = ["node_modules/@fontsource-variable/vazirmatn", "node_modules/@fontsource/jetbrains-mono"];

/** Our licence, and that of each package that some files are made from. A whole site has the engines too. */
export async function notices(root, inputs, hasEngines) {
  const read = (...path) => readFile(join(root, ...path), "utf8");
  const folders = inputs.flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []);
  const sections = [await read("LICENSE"), ...(hasEngines ? [await read("NOTICE.md")] : [])];
  for (const folder of [
    ...new Set([...folders, ...FONTS, ...(hasEngines ? ["node_modules/dejavu-fonts-ttf"] : [])]),
  ].sort()) {
    const { name, version } = JSON.parse(await read(folder, "package.json"));
    const file = (await readdir(join(root, folder))).find((entry) => /^licen[cs]e/i.test(entry));
    if (file) sections.push(`${name} ${version}\n\n${await read(folder, file)}`);
    else if (!KEPT_BY_US.includes(name)) throw new Error(`${name} is shipped, but has no licence file.`);
  }
  for (const file of hasEngines ? (await readdir(join(root, "licences"))).sort() : []) {
    sections.push(`${file.replace(".txt", "")}\n\n${await read("licences", file)}`);
  }
  return sections.join(`\n${"=".repeat(78)}\n\n`);
}
