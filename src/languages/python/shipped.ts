import { installedBundle } from "../../engine/downloads/packed.ts";
import { entryPath } from "../../system/package.ts";
import type { Shipped } from "../shipped.ts";
import { RUNTIME_FILES } from "./runtime.ts";
import insertion from "./starters/insertion.py?raw";
import firstListing from "./starters/listing.py?raw";
import search from "./starters/search.py?raw";
import solution from "./starters/solution.py?raw";
import starter from "./starters/starter.py?raw";

export const shipped: Shipped = {
  version: entryPath("python"),
  engine() {
    const bundle = installedBundle("python", entryPath("python"), RUNTIME_FILES);
    return { files: bundle.files, setup: (root) => bundle.manifest(root) };
  },
  starters: {
    insertion: { source: insertion, stdin: "5 2 9 4 7 1 8 3\n" },
    search: { source: search, stdin: "7 8\n0 1\n0 2\n1 3\n2 3\n2 4\n3 5\n4 5\n5 6\n" },
  },
  firstListing,
  firstProblem: { solution, starter },
};
