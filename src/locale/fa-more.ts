import { endings } from "./fa/endings.ts";
import { judging } from "./fa/judging.ts";
import { ownCode } from "./fa/own-code.ts";
import { printing } from "./fa/printing.ts";
import { solving } from "./fa/solving.ts";

export const faMore = { ...endings, ...ownCode, ...judging, ...printing, ...solving };
