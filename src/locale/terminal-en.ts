// What only the command says, which no page need download.
import { command } from "./en/command.ts";
import { mistakes } from "./en/mistakes.ts";

export const en = { ...command, ...mistakes };
