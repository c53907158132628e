// Programs whose syntax trees are as deep as they are long.

/** Prints its last case's number, which is `count - 1`. */
export const elifs = (count) =>
  `x = ${count - 1}\n${Array.from({ length: count }, (_, at) => `${at ? "el" : ""}if x == ${at}: print(${at})\n`).join("")}`;

/** Prints `count`. */
export const sum = (count) => `x = 1\nprint(${Array(count).fill("x").join("+")})\n`;
