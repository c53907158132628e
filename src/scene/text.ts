import type { Scene } from "./scene.ts";

/** A scene's tables as aligned columns, with a blank line between tables. */
export function toText({ tables = [] }: Scene): string {
  return tables
    .map((rows) => {
      const widths: number[] = [];
      for (const row of rows) {
        row.forEach((cell, column) => {
          widths[column] = Math.max(widths[column] ?? 0, cell.length);
        });
      }
      const line = (row: readonly string[]) => row.map((cell, column) => cell.padStart(widths[column] ?? 0));
      return rows.map((row) => line(row).join("  ").trimEnd()).join("\n");
    })
    .join("\n\n");
}
