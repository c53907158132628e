import { endings } from "./en/endings.ts";
import { judging } from "./en/judging.ts";
import { ownCode } from "./en/own-code.ts";
import { printing } from "./en/printing.ts";
import { solving } from "./en/solving.ts";

export const enMore = { ...endings, ...ownCode, ...judging, ...printing, ...solving };
