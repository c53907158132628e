import { endings } from "./fa/endings.ts";
import { judging } from "./fa/judging.ts";
import { ownCode } from "./fa/own-code.ts";

export const faOwn = { ...endings, ...ownCode, ...judging };
