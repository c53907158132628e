import type { ContainerType } from "../../../trace/format.ts";
import type { ValueType } from "../layout.ts";

const brackets = (open: string, close: string, empty = open + close) => ({ open, close, empty });

/** How the trace prints a type that has parts, and the names of its fields. */
export function printedAs(type: ValueType): [ContainerType, string[]] {
  const { name } = type;
  if (type.kind === "record") {
    const fields = type.members.map((member) => member.name);
    if (!type.style) return [{ kind: "record", name, ...brackets(`${name}(`, ")") }, fields];
    return [
      { kind: "sequence", name, ...brackets("(", ")"), style: type.style },
      type.style === "pair" ? fields : [],
    ];
  }
  if (type.kind === "linked")
    return [
      {
        kind: type.value ? "map" : "set",
        name,
        ...(/list|forward/.test(type.storage) ? brackets("[", "]") : brackets("{", "}")),
      },
      [],
    ];
  if (name.startsWith("string"))
    return [{ kind: "sequence", name, ...brackets('"', '"'), style: "text" }, []];
  return [
    { kind: "sequence", name, ...(name === "optional" ? brackets("", "", "nullopt") : brackets("[", "]")) },
    [],
  ];
}
