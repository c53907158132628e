import type { VNode } from "preact";
import type { Host, Parts } from "../session.ts";

export const isEmbedded = (): boolean => "embed" in document.documentElement.dataset;

/** The HTML that puts the step on show into another site. */
export function embedCode(host: Host): string {
  const url = new URL(host.link());
  url.search += url.search ? "&embed" : "embed";
  const frame = document.createElement("iframe");
  const attributes = {
    src: url.href,
    title: document.title,
    width: "100%",
    height: "680",
    style: "border:0",
    loading: "lazy",
    allow: "fullscreen; clipboard-write",
  };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  return frame.outerHTML;
}

/** Leads from an embedded player to the same step on the site itself. */
export function OpenOut({ text, host }: Parts<"text" | "host">): VNode {
  const aim = (event: Event) => {
    (event.currentTarget as HTMLAnchorElement).href = host.link();
  };
  return (
    <a class="read-on open-out" href="./" target="_blank" rel="noopener" onPointerDown={aim} onFocus={aim}>
      {text("embed.open")}
    </a>
  );
}
