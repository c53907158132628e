// A link's fragment is `p=`, a version digit, and gzipped JSON in base64url; then `&step=` and a step.
// No server sees a fragment.

import { gzipSync } from "fflate";
import { fromUint8Array, toUint8Array } from "js-base64";
import * as v from "valibot";
import type { Choices } from "../../auto-pictures/choices.ts";
import { VIEWS } from "../../auto-pictures/tile.ts";
import { FACTS, LANGUAGES } from "../../languages/table.ts";
import type { Recorded } from "../../run/findings.ts";
import { TooMuch } from "../../trace/bytes.ts";
import { unpack } from "../../trace/unpacking.ts";
import type { Draft } from "../storage/drafts.ts";
import { parseSetup, parseTests } from "./setup.ts";

const VERSION = "2";
/** The limits on a source and an input, with room to spare. */
const MOST_BYTES = 24e6;

export interface Shared extends Omit<Draft, "id" | "isBorrowed">, Recorded {
  readonly choices: Choices;
  readonly step: number | undefined;
}

export type Unreadable = "damaged" | "newer" | "large" | "language";

const text = v.optional(v.string(), "");
const Content = v.object({
  language: v.picklist(LANGUAGES),
  source: v.string(),
  stdin: text,
  call: text,
  expected: text,
  tests: text,
  setup: text,
  from: v.optional(v.union([v.literal("input"), v.pipe(v.number(), v.integer(), v.minValue(1))])),
  keepsGoing: v.optional(v.boolean()),
  choices: v.optional(
    v.record(
      v.string(),
      v.object({
        view: v.optional(v.picklist(VIEWS)),
        showing: v.optional(v.picklist(["shown", "pinned", "hidden"])),
      }),
    ),
    {},
  ),
});

export function fragmentFor({ step, ...shared }: Shared): string {
  const content = Object.keys(Content.entries).map((name) => [name, shared[name as keyof typeof shared]]);
  const packed = gzipSync(new TextEncoder().encode(JSON.stringify(Object.fromEntries(content))), {
    mtime: 0,
    level: 9,
  });
  return `#p=${VERSION}${fromUint8Array(packed, true)}${step ? `&step=${step}` : ""}`;
}

function ours(data: string, step: number): Shared | Unreadable {
  if (/^[3-9]/.test(data)) return "newer";
  try {
    const packed = toUint8Array(data.slice(1));
    const content = v.parse(Content, JSON.parse(new TextDecoder().decode(unpack(packed, MOST_BYTES))));
    parseTests(content.tests);
    parseSetup(content.setup);
    // Version 1 folded nothing, and its steps must stay as they were.
    const from = data.startsWith("1") ? 1 : content.from;
    return { ...content, from, step: Number.isInteger(step) && step > 0 ? step : undefined };
  } catch (error) {
    return error instanceof TooMuch ? "large" : "damaged";
  }
}

/** Its steps are numbered otherwise than ours, so only its code and its input carry over. */
function fromPythonTutor(fields: URLSearchParams): Shared | Unreadable {
  const mode = fields.get("py") ?? "3";
  const language = LANGUAGES.find((each) => FACTS[each].tutorMode?.test(mode));
  if (!language) return "language";
  let lines: unknown;
  try {
    lines = JSON.parse(fields.get("rawInputLstJSON") ?? "[]");
  } catch {
    return "damaged";
  }
  const stdin = Array.isArray(lines) ? lines.map((line) => `${line}\n`).join("") : "";
  return {
    language,
    source: fields.get("code") ?? "",
    stdin,
    call: "",
    expected: "",
    tests: "",
    setup: "",
    choices: {},
    step: undefined,
  };
}

/** Nothing, if the fragment holds no program. */
export function sharedIn(fragment: string): Shared | Unreadable | undefined {
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  const data = fields.get("p");
  if (data !== null) return ours(data, Number(fields.get("step")));
  return fields.has("code") ? fromPythonTutor(fields) : undefined;
}

/** For text that is pasted into the editor: a link of ours or of Python Tutor's, and nothing else. */
export function sharedInPasted(pasted: string): Shared | Unreadable | undefined {
  const fragment = /^https?:\/\/(?:(?:www\.)?pythontutor\.com\/[^\s#]*|[^\s#]*\/playground\/)(#\S+)$/.exec(
    pasted.trim(),
  )?.[1];
  return fragment ? sharedIn(fragment) : undefined;
}
