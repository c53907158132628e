import type { Locale } from "../locale/locale.ts";
import { message } from "../locale/messages.ts";
import type { Phrase } from "../locale/phrase.ts";
import { FAULTS, type Fault, type Outcome, type RunError, type Warning } from "../trace/format.ts";

/** What went wrong, without where. */
export function explainFault({ cause, operands }: NonNullable<RunError["fault"]>, lang: Locale): Phrase {
  return message(lang, `fault.${cause}`, operands);
}

/** Python's own words for these hide the cause from a beginner. */
function causeOf({ kind, message: text }: RunError): ((lang: Locale) => Phrase) | undefined {
  const name = kind === "ModuleNotFoundError" && /'([^']+)'/.exec(text)?.[1];
  if (name) return (lang) => message(lang, "noModule", { name });
  if (kind === "EOFError") return (lang) => message(lang, "outOfInput");
  if (kind === "BadCall") return (lang) => message(lang, "badCall", { reason: text });
  const isEmptyLine =
    kind === "ValueError" &&
    /^(invalid literal for int|could not convert string).*: b?''$|^not enough values .*got 0\)$/.test(text);
  return isEmptyLine ? (lang) => message(lang, "emptyLine", { error: `${kind}: ${text}` }) : undefined;
}

/** Why a run did not finish. */
export function explainOutcome(outcome: Exclude<Outcome, { status: "finished" }>, lang: Locale): Phrase {
  if (outcome.status === "limit") {
    return message(lang, `limit.${outcome.cause}`, {
      amount: outcome.amount,
      megabytes: outcome.amount / 1e6,
    });
  }
  const { line, column, fault } = outcome;
  if (fault) {
    const reason = explainFault(fault, lang);
    if (line === null) return reason;
    return column
      ? message(lang, "atColumn", { line, column, reason })
      : message(lang, "atLine", { line, reason });
  }
  const cause = causeOf(outcome);
  if (cause) return line === null ? cause(lang) : message(lang, "atLine", { line, reason: cause(lang) });
  const error = outcome.message ? `${outcome.kind}: ${outcome.message}` : outcome.kind;
  return line === null ? message(lang, "error", { error }) : message(lang, "errorAt", { error, line });
}

export function explainWarning({ cause, operands }: Warning, lang: Locale): Phrase {
  const survived =
    cause === "survived" && Object.hasOwn(FAULTS, operands.cause ?? "") && (operands.cause as Fault["cause"]);
  return message(lang, `warning.${cause}`, {
    ...operands,
    ...(survived && { fault: explainFault({ cause: survived, operands }, lang) }),
  });
}
