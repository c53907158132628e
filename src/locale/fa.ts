import { activities } from "./fa/activities.ts";
import { input } from "./fa/input.ts";
import { loading } from "./fa/loading.ts";
import { narration } from "./fa/narration.ts";
import { player } from "./fa/player.ts";
import { playground } from "./fa/playground.ts";
import { puzzles } from "./fa/puzzles.ts";
import { verdicts } from "./fa/verdicts.ts";

export const fa = {
  ...loading,
  ...input,
  ...puzzles,
  ...player,
  ...activities,
  ...verdicts,
  ...narration,
  ...playground,
};
