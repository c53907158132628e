import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import type { PanelName } from "../../worker/panels.ts";
import { CopyButton } from "../core/copy-button.tsx";
import { useSize } from "../core/dom.ts";
import type { Parts, Session } from "../session.ts";
import { PANELS } from "./table.ts";

type TabsProps = Parts<"modes" | "text" | "lang"> & { offered: PanelName[]; current: PanelName };

function Tabs({ modes, text, lang, offered, current }: TabsProps): VNode {
  const onKeyDown = (event: KeyboardEvent) => {
    const offset = ({ ArrowRight: 1, ArrowLeft: -1 }[event.key] ?? 0) * (lang === "fa" ? -1 : 1);
    if (!offset) return;
    event.preventDefault();
    const index = (offered.indexOf(current) + offset + offered.length) % offered.length;
    modes.turnTo(offered[index] as PanelName);
    ((event.currentTarget as Element).children[index] as HTMLElement).focus();
  };
  return (
    <div class="tabs" role="tablist" onKeyDown={onKeyDown}>
      {offered.map((name) => (
        <button
          key={name}
          type="button"
          role="tab"
          aria-selected={name === current}
          aria-controls={`panel-${name}`}
          tabIndex={name === current ? 0 : -1}
          onClick={() => modes.turnTo(name)}
        >
          {text(PANELS[name].tab ?? PANELS[name].title)}
        </button>
      ))}
    </div>
  );
}

/** A card that the style sheet has hidden is not drawn, which on a phone is all but one. */
function WhileShown({ children }: { children: ComponentChildren }): VNode {
  const isHidden = useSignal(false);
  const probe = useSize((size) => {
    isHidden.value = !size;
  });
  return (
    <>
      <div class="probe" ref={probe} />
      {!isHidden.value && children}
    </>
  );
}

/** Cards side by side on a wide screen, and tabs on a phone. The style sheet decides which. */
export function Panels({ codeTools, ...session }: Session & { codeTools: ComponentChildren }): VNode {
  const { text, stepper, modes, host, data } = session;
  const [summary, latest] = [stepper.summary.value, modes.panels.value];
  const offered = (Object.keys(PANELS) as PanelName[]).filter(
    (name) => PANELS[name].isOffered?.(summary, data.summary) ?? true,
  );
  const current = latest.find((name) => offered.includes(name)) ?? "code";
  const sharing = offered.filter((name) => !PANELS[name].hasPlace);
  // A lesson's card stays as it is, whatever the input.
  const suited = sharing.find((name) => PANELS[name].suits?.(host.isOwnCode() ? summary : data.summary));
  const inTurn = latest.find((name) => sharing.includes(name)) ?? suited;
  const card = (name: PanelName) => {
    const { Body, title, hasPlace, isAlwaysDrawn } = PANELS[name];
    const classes = [
      name,
      name === current && "current",
      !hasPlace && (name === inTurn ? "sharing" : "sharing away"),
    ];
    return (
      <section
        key={name}
        id={`panel-${name}`}
        class={`card panel ${classes.filter(Boolean).join(" ")}`}
        aria-label={text(title)}
      >
        <div class="panel-head">
          <h2>{text(title)}</h2>
          {name === "code" && codeTools}
          {name === "code" && (
            <CopyButton text={text} label="copy" class="quiet copy" copied={() => stepper.source} />
          )}
          {sharing.map(
            (other) =>
              !hasPlace &&
              other !== name && (
                <button key={other} type="button" class="quiet switch" onClick={() => modes.turnTo(other)}>
                  {text(PANELS[other].title)}
                </button>
              ),
          )}
        </div>
        {isAlwaysDrawn ? (
          <Body {...session} />
        ) : (
          <WhileShown>
            <Body {...session} />
          </WhileShown>
        )}
      </section>
    );
  };
  return (
    <div class="panels">
      <Tabs {...session} offered={offered} current={current} />
      {offered.map(card)}
    </div>
  );
}
