// The messages that need no loading. The player's build empties this module, so that a page downloads one language.
import { en } from "./en.ts";
import { fa } from "./fa.ts";

export const AT_HAND = { en, fa };
