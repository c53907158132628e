import type { Lang } from "../locale/language.ts";
import { message } from "../locale/messages.ts";
import type { Phrase } from "../locale/phrase.ts";
import type { Failure, Outcome, Warning } from "../trace/format.ts";

/** What went wrong, without where. */
export function explainFault({ cause, operands }: NonNullable<Failure["fault"]>, lang: Lang): Phrase {
  return message(lang, `fault.${cause}`, operands);
}

/** Why a run did not finish. */
export function explainOutcome(outcome: Exclude<Outcome, { status: "finished" }>, lang: Lang): Phrase {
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
  const error = outcome.message ? `${outcome.kind}: ${outcome.message}` : outcome.kind;
  return line === null ? message(lang, "error", { error }) : message(lang, "errorAt", { error, line });
}

export function explainWarning({ cause, operands }: Warning, lang: Lang): Phrase {
  return message(lang, `warning.${cause}`, operands);
}
