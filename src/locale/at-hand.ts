// The messages that need no loading. The player's build empties this module, so that a page downloads one
// language, and nothing that only the command and the site's builder say.
import { book as enBook } from "./en/book.ts";
import { command as enCommand } from "./en/command.ts";
import { mistakes as enMistakes } from "./en/mistakes.ts";
import { en } from "./en.ts";
import { enMore } from "./en-more.ts";
import { book as faBook } from "./fa/book.ts";
import { command as faCommand } from "./fa/command.ts";
import { mistakes as faMistakes } from "./fa/mistakes.ts";
import { fa } from "./fa.ts";
import { faMore } from "./fa-more.ts";

export const AT_HAND = {
  en: { ...en, ...enMore, ...enBook, ...enCommand, ...enMistakes },
  fa: { ...fa, ...faMore, ...faBook, ...faCommand, ...faMistakes },
};
