const rounded = (value) => `${value}`.replace(/-?\d+\.\d+(e-\d+)?/g, (number) => Math.round(number) + 0);

function linesOf({ shape, marks = [], id: _, bounds: __, place: ___, text, ...rest }, indent) {
  const fields = Object.entries(rest).flatMap(([name, value]) =>
    value === undefined || value === false ? [] : `${name}=${rounded(value)}`,
  );
  const words = [shape, ...(text === undefined ? [] : [JSON.stringify(text)]), ...fields.sort()];
  return [indent + words.join(" "), ...marks.flatMap((mark) => linesOf(mark, `${indent}  `))];
}

/** A mark to a line, with rounded coordinates, so that a change in a picture shows as a diff. */
export const sceneText = (title, { width, height, marks }) =>
  [
    `# ${title}: ${rounded(width)} × ${rounded(height)}`,
    ...marks.flatMap((mark) => linesOf(mark, "")),
    "",
  ].join("\n");

export const firstMiddleAndLast = (run) =>
  [1, Math.ceil(run.steps / 2), run.steps]
    .map((step) => sceneText(`step ${step}`, run.picture(step)))
    .join("\n");
