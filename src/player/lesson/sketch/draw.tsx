import { Lazy } from "../../core/lazy.tsx";
import type { NewActivity } from "../activities/activity.ts";

const load = async () => (await import("./sketchpad.tsx")).Sketchpad;

export const draw: NewActivity = (page, finish) => {
  const { data, inputs, text, phrase } = page;
  const { sketch } = data;
  return (
    sketch && {
      enter: () => inputs.openBoard(true),
      leave: () => inputs.openBoard(false),
      parts: () => ({
        narration: phrase(`draw.how.${sketch.as}`),
        body: (
          <Lazy
            text={text}
            label={text("activity.draw")}
            load={load}
            given={{ ...page, finish }}
            leave={finish}
          />
        ),
      }),
    }
  );
};
