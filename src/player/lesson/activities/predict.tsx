import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { typedInteger } from "../../../locale/typed.ts";
import type { Posed } from "../../../run/quiz.ts";
import { Icon } from "../../core/icon.tsx";
import type { PictureParts } from "../../core/picture.tsx";
import { onActivate } from "../../core/scene-view.tsx";
import { Sentence } from "../../core/sentence.tsx";
import type { Parts } from "../../session.ts";
import type { LessonParts } from "../inputs.ts";
import type { Activity } from "./activity.ts";
import { Predicting, type Turn } from "./predicting.ts";

type Props = Parts<"text"> & { readonly predicting: Predicting };

const LOOKS = { right: "holds", tie: "holds", wrong: "broken" } as const;

/** Takes the keyboard's focus as it appears, so that a whole round can be played with Enter. */
function Prompt({ state = "", children }: { state?: string; children: ComponentChildren }): VNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // On a phone, a field that took the focus would cover the picture with the keyboard.
    const first = box.current?.querySelector<HTMLElement>("input, .primary");
    const isHandy = first && !(first.matches("input") && matchMedia("(pointer: coarse)").matches);
    const question = box.current?.closest(".picture")?.querySelector<HTMLElement>(".narration");
    (isHandy ? first : question)?.focus({ preventScroll: true });
  }, []);
  return (
    <div ref={box} class={`verdict prompt ${state}`}>
      {children}
    </div>
  );
}

function NumberAnswer({ text, predicting }: Props): VNode {
  const field = useRef<HTMLInputElement>(null);
  const submit = (event: Event) => {
    event.preventDefault();
    const given = typedInteger(field.current?.value ?? "");
    if (given !== undefined) predicting.answer(given);
    else field.current?.setCustomValidity(text("predict.notNumber"));
    field.current?.reportValidity();
  };
  // Some phones' number pads have no minus.
  const negate = () => {
    const input = field.current as HTMLInputElement;
    input.value = input.value.startsWith("-") ? input.value.slice(1) : `-${input.value}`;
    input.focus();
  };
  return (
    <form onSubmit={submit}>
      <input
        ref={field}
        class="button"
        type="text"
        dir="ltr"
        inputMode="numeric"
        autocomplete="off"
        aria-label={text("predict.answer")}
        onInput={() => field.current?.setCustomValidity("")}
      />
      <button type="button" class="button square" aria-label={text("predict.negate")} onClick={negate}>
        ±
      </button>
      <button type="submit" class="button primary">
        {text("predict.check")}
      </button>
    </form>
  );
}

function Answering({ text, predicting, posed, picked }: Props & { posed: Posed; picked: number }): VNode {
  return (
    <Prompt>
      {posed.kind === "number" && <NumberAnswer text={text} predicting={predicting} />}
      {posed.kind === "choice" && (
        <div class="answers">
          {posed.choices.map(({ id, text: words }) => (
            <button key={id} type="button" class="button" onClick={() => predicting.answer(id)}>
              <span>
                <Sentence phrase={words} />
              </span>
            </button>
          ))}
        </div>
      )}
      {posed.kind === "spots" && (
        <p>{text(posed.count > 1 ? "predict.pickMany" : "predict.pick", { count: posed.count, picked })}</p>
      )}
      <button type="button" class="quiet" onClick={() => predicting.answer()}>
        {text("predict.giveUp")}
      </button>
    </Prompt>
  );
}

function spotsOf(predicting: Predicting, turn: Exclude<Turn, { stage: "over" }>): VNode[] {
  if (turn.posed.kind !== "spots") return [];
  const { spots } = turn.posed;
  if (turn.stage === "marked") {
    const given = spots.filter(({ name }) => Array.isArray(turn.given) && turn.given.includes(name));
    return given.map(({ name, ...box }) => (
      <rect key={name} class={`spot ${turn.marked.verdict}`} rx={7} {...box} />
    ));
  }
  return spots.map(({ name, ...box }) => (
    // biome-ignore lint/a11y/useSemanticElements: no element can stand inside a picture
    <rect
      key={`open ${name}`}
      class="spot"
      role="checkbox"
      tabindex={0}
      aria-label={name}
      aria-checked={turn.picked.includes(name)}
      rx={7}
      {...box}
      {...onActivate(() => predicting.pick(name))}
    />
  ));
}

/** The question takes the narration's place, and the answer the verdict's. */
function predictParts({
  text,
  phrase,
  stepper,
  predicting,
}: Props & Parts<"phrase" | "stepper">): PictureParts {
  const [turn, score, hold] = [predicting.turn.value, predicting.score, stepper.hold.value];
  if (!turn || !hold) return {};
  const action = (label: string, onClick: () => void) => (
    <button type="button" class="button primary" onClick={onClick}>
      {label}
    </button>
  );
  if (stepper.view.value.step !== hold.step) {
    // The reader has stepped back to look; or the step is on its way.
    const isAway = stepper.wantedStep.value !== hold.step;
    const back = isAway && action(text("predict.back"), () => stepper.seek(hold.step));
    return { foot: <div class="verdict prompt">{back}</div>, overlay: [] };
  }
  if (turn.stage === "over" && turn.hasSkipped) {
    const foot = (
      <Prompt key="skipped">
        <p role="status">{text("predict.skipped", score)}</p>
        {action(text("predict.rest"), () => predicting.start(1))}
      </Prompt>
    );
    return { foot };
  }
  if (turn.stage === "over") {
    const foot = (
      <Prompt key="over" state={score.asked > 0 ? "holds" : ""}>
        <p role="status">{text(score.asked > 0 ? "predict.over" : "predict.none", score)}</p>
        {score.asked > 0 && action(text("predict.again"), () => predicting.startAgain())}
      </Prompt>
    );
    return { foot };
  }
  const { posed } = turn;
  const overlay = spotsOf(predicting, turn);
  if (turn.stage === "asking") {
    const foot = (
      <Answering
        key={posed.step}
        text={text}
        predicting={predicting}
        posed={posed}
        picked={turn.picked.length}
      />
    );
    return { narration: posed.text, overlay, foot };
  }
  const { verdict, answer, reason } = turn.marked;
  const isGiven = turn.given !== undefined;
  const foot = (
    <Prompt key="marked" state={isGiven ? LOOKS[verdict] : ""}>
      <p role="status">
        {isGiven && <Icon name={LOOKS[verdict]} />}
        <span>
          <b>
            <Sentence phrase={phrase(`predict.${isGiven ? verdict : "shown"}`, { answer })} />
          </b>{" "}
          <span class="status">{text("predict.score", score)}</span>
        </span>
      </p>
      {action(text("predict.next"), () => predicting.next())}
    </Prompt>
  );
  return { narration: reason, overlay, foot };
}

export function predictActivity(page: LessonParts): Activity {
  const predicting = new Predicting(page);
  return {
    start: () => predicting.start(),
    leave: () => predicting.stop(),
    parts: () => predictParts({ ...page, predicting }),
  };
}
