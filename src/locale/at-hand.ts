// The messages that need no loading. The player's build empties this module, so that a page downloads one language.
import { en } from "./en.ts";
import { fa } from "./fa.ts";

import { en as terminalEn } from "./terminal-en.ts";
import { fa as terminalFa } from "./terminal-fa.ts";

export const AT_HAND = { en: { ...en, ...terminalEn }, fa: { ...fa, ...terminalFa } };
