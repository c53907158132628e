import type { ComponentChildren, VNode } from "preact";
import type { MessageKey } from "../../locale/messages.ts";
import { CopyButton } from "../core/copy-button.tsx";
import type { Panel, Session } from "../core/session.ts";
import { Stack, Tree } from "./calls.tsx";
import { Listing } from "./listing.tsx";
import { Origin } from "./origin.tsx";
import { Output } from "./output.tsx";
import { Variables } from "./variables.tsx";

const TABS: Record<Panel, MessageKey> = {
  code: "code",
  variables: "variables",
  stack: "stackTab",
  tree: "treeTab",
  origin: "originTab",
  output: "output",
};

function Tabs({ session }: { session: Session }): VNode {
  const panels = (Object.keys(TABS) as Panel[]).filter(
    (panel) => panel !== "output" || session.summary.value.prints,
  );
  const onKeyDown = (event: KeyboardEvent) => {
    const offset = ({ ArrowRight: 1, ArrowLeft: -1 }[event.key] ?? 0) * (session.lang === "fa" ? -1 : 1);
    if (!offset) return;
    event.preventDefault();
    const index = (panels.indexOf(session.panel.value) + offset + panels.length) % panels.length;
    session.show(panels[index] as Panel);
    ((event.currentTarget as Element).children[index] as HTMLElement).focus();
  };
  return (
    <div class="tabs" role="tablist" onKeyDown={onKeyDown}>
      {panels.map((panel) => {
        const isSelected = panel === session.panel.value;
        return (
          <button
            key={panel}
            type="button"
            role="tab"
            aria-selected={isSelected}
            aria-controls={`panel-${panel}`}
            tabIndex={isSelected ? 0 : -1}
            onClick={() => session.show(panel)}
          >
            {session.text(TABS[panel])}
          </button>
        );
      })}
    </div>
  );
}

interface CardProps {
  readonly panel: Panel;
  readonly title: string;
  readonly tools?: ComponentChildren;
  readonly children: ComponentChildren;
}

function Card({ panel, title, tools, children }: CardProps): VNode {
  return (
    <section id={`panel-${panel}`} class={`card panel ${panel}`} aria-label={title}>
      <div class="panel-head">
        <h2>{title}</h2>
        {tools}
      </div>
      {children}
    </section>
  );
}

/** Cards side by side on a wide screen, and tabs on a phone. The style sheet decides which. */
export function Panels({ session, codeTools }: { session: Session; codeTools: ComponentChildren }): VNode {
  const { text } = session;
  const switchTo = (panel: "tree" | "origin") => (
    <button type="button" class="quiet switch" onClick={() => session.show(panel)}>
      {text(panel)}
    </button>
  );
  const tools = (
    <>
      {codeTools}
      <CopyButton session={session} label="copy" class="quiet copy" text={() => `${session.source}\n`} />
    </>
  );
  return (
    <div class="panels" data-tab={session.panel.value} data-lower={session.lowerPanel.value}>
      <Tabs session={session} />
      <Card panel="code" title={text("code")} tools={tools}>
        <Listing session={session} />
      </Card>
      <Card panel="variables" title={text("variables")}>
        <Variables session={session} />
      </Card>
      <Card panel="stack" title={text("stack")}>
        <Stack session={session} />
      </Card>
      <Card panel="tree" title={text("tree")} tools={switchTo("origin")}>
        <Tree session={session} />
      </Card>
      <Card panel="origin" title={text("origin")} tools={switchTo("tree")}>
        <Origin session={session} />
      </Card>
      {session.summary.value.prints && (
        <Card panel="output" title={text("output")}>
          <Output session={session} />
        </Card>
      )}
    </div>
  );
}
