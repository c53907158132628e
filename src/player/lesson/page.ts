import { queryFor } from "../../lesson/address.ts";
import type { LessonService } from "../../worker/lesson-service.ts";
import { type Host, newSession, type Owned } from "../session.ts";
import { Activities } from "./activities/activities.ts";
import { Inputs, type LessonData, type LessonParts } from "./inputs.ts";

export type LessonPage = LessonParts & { readonly activities: Owned<Activities> };

export function newLessonPage(data: LessonData): LessonPage {
  const session = newSession<LessonService, LessonData>(data);
  const { summary, view } = session.stepper;
  const inputs = new Inputs(session);
  const host: Host = {
    isOwnCode: () => inputs.isOwnCode,
    link: () => new URL(queryFor(summary.value, view.value.step, activities.flags), location.href).href,
    pick: (values) => inputs.open({ values }),
    insteadOf: (language) => inputs.insteadOf(language),
  };
  const parts = { ...session, host, inputs };
  const activities: Activities = new Activities(parts);
  return { ...parts, activities };
}
