import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { MessageKey } from "../../locale/messages.ts";
import type { Parts } from "../session.ts";

export const COPIED_MS = 1500;

/** A page served over plain HTTP, as in a classroom, has no clipboard API. */
export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    const carrier = Object.assign(document.createElement("textarea"), { value: text, className: "unseen" });
    const focused = document.activeElement as HTMLElement;
    focused.after(carrier);
    carrier.select();
    document.execCommand("copy");
    carrier.remove();
    focused.focus();
  }
}

interface CopyButtonProps extends Parts<"text"> {
  readonly label: MessageKey;
  readonly class: string;
  readonly copied: () => string;
}

export function CopyButton({ text, label, class: style, copied }: CopyButtonProps): VNode {
  const isCopied = useSignal(false);
  const copy = async () => {
    await copyText(copied());
    isCopied.value = true;
    setTimeout(() => {
      isCopied.value = false;
    }, COPIED_MS);
  };
  return (
    <button type="button" class={style} onClick={copy} aria-live="polite">
      {text(isCopied.value ? "copied" : label)}
    </button>
  );
}
