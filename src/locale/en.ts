import { activities } from "./en/activities.ts";
import { input } from "./en/input.ts";
import { loading } from "./en/loading.ts";
import { narration } from "./en/narration.ts";
import { player } from "./en/player.ts";
import { playground } from "./en/playground.ts";
import { puzzles } from "./en/puzzles.ts";
import { verdicts } from "./en/verdicts.ts";

export const en = {
  ...loading,
  ...input,
  ...puzzles,
  ...player,
  ...activities,
  ...verdicts,
  ...narration,
  ...playground,
};
