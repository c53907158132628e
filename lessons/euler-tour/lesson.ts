import {
  type Ask,
  askSpot,
  closing,
  defineLesson,
  type Edge,
  edgeList,
  edgesOf,
  type Now,
  onPassEnd,
  onWrite,
  say,
  shuffled,
  upTo,
} from "gaam";
import { accepts, missedAreApart, oddAreListed, stackIsTrail, tourIsEnding } from "./invariants.ts";
import { picture } from "./picture.ts";
import {
  degreeOf,
  type Input,
  MAIN_LOOP,
  oddVertexOf,
  type Pass,
  passesOf,
  passOf,
  unusedAt,
} from "./walk.ts";

const onPass = (kind: Pass["kind"]) => ({
  at: MAIN_LOOP,
  when: (now: Now<Input>) => passOf(now).step === now.step && passOf(now).kind === kind,
});

/** Whether the walker was going forwards or back before this pass. */
const previousKind = (now: Now<Input>) =>
  passesOf(now).findLast(({ step, kind }) => step < now.step && kind !== "skip")?.kind;

function tellWalk(now: Now<Input>) {
  const { u, trail } = passOf(now);
  const key = { walk: "walk", finish: "detour", skip: "first" }[previousKind(now) ?? "skip"];
  return say(key, { u, v: trail.at(-1)?.to ?? 0 });
}

function tellFinish(now: Now<Input>) {
  const key = previousKind(now) === "walk" ? "stuck" : "back";
  return say(now.variable("stack").length === 0 ? "home" : key, { u: passOf(now).u });
}

function tellEnd({ input: { edges }, result }: Now<Input>) {
  const u = oddVertexOf(edges);
  if (result.length > 0) return say("done", { edges: edges.list.length });
  return u === undefined ? say("apart") : say("odd", { u, degree: degreeOf(edges, u) });
}

/** Asked as a round begins. */
const whereWillItStick: Ask<Input> = (now) => {
  const { u } = passOf(now);
  return (
    previousKind(now) !== "walk" &&
    askSpot({
      say: say("askStuck", { u }),
      answer: u,
      why(given) {
        const count = unusedAt(now.input.edges, passOf(now, now.step - 1), given).length;
        return say(count > 0 ? "whyEven" : "whySpent", { given });
      },
    })
  );
};

/** Asked on arriving at a vertex for a second time. */
const isItStuck: Ask<Input> = (now) => {
  const [{ kind, u }, { trail }] = [passOf(now), passOf(now, now.step - 1)];
  const count = unusedAt(now.input.edges, passOf(now, now.step - 1), u).length;
  return (
    previousKind(now) === "walk" &&
    trail.some(({ from }) => from === u) && {
      kind: "choice",
      say: say("askNext", { u }),
      choices: { walk: say("nextWalk"), finish: say("nextFinish") },
      choice: kind,
      why: () => say(count > 0 ? "whyWalk" : "whyFinish", { u, count }),
    }
  );
};

export default defineLesson<Input>({
  needs: ["dfs"],
  entry: "euler_tour",
  reads: ["odd", "vertex", "stack", "tour", "edge"],
  inputs: {
    edges: edgeList({
      initial: edgesOf("3 4, 1 3, 4 1, 5 2, 4 5, 2 4, 2 0, 1 2, 0 1"),
      maxVertices: 12,
      maxEdges: 24,
    }),
  },
  arguments: ({ edges }) => [edges.vertexCount, edges.list.map(([a, b]) => [a, b])],
  sketch: { input: "edges", as: "graph" },
  examples: {
    bowtie: { edges: edgesOf("4 1, 3 4, 1 3, 2 0, 1 2, 0 1") },
    ring: { edges: edgesOf("4 0, 3 4, 2 3, 1 2, 0 1") },
    konigsberg: { edges: edgesOf("0 1, 0 1, 0 3, 0 3, 0 2, 1 2, 2 3") },
    apart: { edges: edgesOf("0 1, 1 2, 2 0, 3 4, 4 5, 5 3") },
    loops: { edges: edgesOf("1 1, 1 2, 1 2, 0 1, 0 1, 3") },
  },
  random(pick) {
    // Short cycles, each through one earlier vertex and some new ones.
    const list: Edge[] = [];
    let vertexCount = 1;
    for (const size of [pick(2, 3), 2, 2]) {
      const cycle = [pick(0, vertexCount - 1), ...upTo(vertexCount + size, vertexCount)];
      list.push(...cycle.map((v, at): Edge => [cycle.at(at - 1) ?? 0, v, 1]));
      vertexCount += size;
    }
    return { edges: { vertexCount, list: shuffled(list.length, pick).map((at) => list[at] as Edge) } };
  },
  describe: ({ edges }) => say("input", { vertices: edges.vertexCount, edges: edges.list.length }),
  opening: ({ edges }) => say("opening", { edges: edges.list.length }),
  picture,
  events: {
    walk: {
      ...onPass("walk"),
      key: (now) => previousKind(now) === "finish",
      say: tellWalk,
      ask: (now) => whereWillItStick(now) || isItStuck(now),
    },
    finish: {
      ...onPass("finish"),
      key: (now) => previousKind(now) === "walk",
      say: tellFinish,
      ask: isItStuck,
    },
    done: closing(tellEnd),
  },
  remarks: [{ ...onPass("skip"), say: (now) => say("skip", { u: passOf(now).u }) }],
  invariants: {
    stackIsTrail: { at: MAIN_LOOP, check: stackIsTrail },
    oddAreListed: {
      at: onPassEnd("euler_tour", 2),
      when: (now) => now.variable("odd").isSet && now.variable("vertex").isSet,
      check: oddAreListed,
    },
    tourIsEnding: { at: MAIN_LOOP, check: tourIsEnding },
    missedAreApart: { at: onWrite("missed"), check: missedAreApart },
  },
  accepts,
  bug: {
    python: [
      "if not used[edge]:\n                used[edge] = True\n                stack",
      "used[edge] = True\n            stack",
    ],
    cpp: ["            if (used[edge]) continue;\n", ""],
  },
});
