// What each lesson leans on, and whether the book keeps to that.
import type { LessonFiles } from "./lesson-files.ts";
import { Mistake } from "./mistake.ts";
import type { Settings } from "./settings.ts";

/** A way from a lesson back to itself, if there is one. */
function circleFrom(slug: string, needsOf: (slug: string) => readonly string[]): string[] | undefined {
  const ways = new Map([[slug, [slug]]]);
  for (const [reached, way] of ways)
    for (const need of needsOf(reached)) {
      if (need === slug) return [...way, slug];
      if (!ways.has(need)) ways.set(need, [...way, need]);
    }
  return undefined;
}

/** What is wrong with one lesson's `needs`. A built-in lesson that the book leaves out may be needed, and is taken as known. */
export function mistakesInNeeds(
  { slug, lesson, placeOf }: LessonFiles,
  book: readonly LessonFiles[],
  known: readonly string[],
  { routes, file }: Settings,
): Mistake[] {
  const { needs = [] } = lesson;
  const circle = circleFrom(slug, (each) => book.find((files) => files.slug === each)?.lesson.needs ?? []);
  if (circle) return [new Mistake(placeOf("needs"), "mistake.circle", { names: circle.join(" → ") })];
  const unknown = needs
    .filter((name) => !known.includes(name))
    .map((name) => new Mistake(placeOf("needs"), "mistake.noLesson", { name, names: known.join(", ") }));
  const early = routes.flatMap(({ stages }, route) => {
    const order = stages.flatMap(({ lessons }) => lessons);
    const place = file.placeOf(
      "routes",
      route,
      "stages",
      stages.findIndex(({ lessons }) => lessons.includes(slug)),
    );
    const later = needs.filter((need) => order.includes(slug) && order.indexOf(need) > order.indexOf(slug));
    return later.map((other) => new Mistake(place, "mistake.early", { name: slug, other }));
  });
  return [...unknown, ...early];
}
