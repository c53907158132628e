// What only the command says, which no page need download.
import { command } from "./fa/command.ts";
import { mistakes } from "./fa/mistakes.ts";

export const fa = { ...command, ...mistakes };
