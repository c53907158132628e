import { endings } from "./en/endings.ts";
import { judging } from "./en/judging.ts";
import { ownCode } from "./en/own-code.ts";

export const enOwn = { ...endings, ...ownCode, ...judging };
