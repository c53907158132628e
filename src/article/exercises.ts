// Which exercise each hint and solution belongs to. Paper moves them to the end, where only a label can say.
import type { Blockquote, Nodes, Parents, Root } from "mdast";
import type { Locale } from "../locale/locale.ts";
import { foldTyped } from "../locale/typed.ts";
import { foldedKind, inDigitsOf } from "./document.ts";

export interface Exercise {
  readonly label: string;
  /** The article gives it no number of its own, so the label must be printed beside it too. */
  readonly isMadeUp: boolean;
}

/** One object for each exercise, whether or not its number is known. */
interface Owner {
  readonly number?: string;
}

const NUMBER = String.raw`(\d+(?:[.-]\d+)*)`;
const BARE = new RegExp(String.raw`^\(?${NUMBER}[.):-](?:\s|$)`);
const NAMED = new RegExp(
  String.raw`^(?:exercise|problem|question|task|تمرین|مس[ئأا]له|س[ؤو]ال|پرسش)\s*${NUMBER}`,
  "i",
);
const LETTERS = { en: [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"], fa: ["الف", ..."بپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی"] };

const wordsOf = (node: Nodes): string =>
  "children" in node ? node.children.map(wordsOf).join("") : node.type === "text" ? node.value : "\ufffc";

function numberIn(node: Nodes, pattern: RegExp): string | undefined {
  return node.type === "paragraph" || node.type === "heading"
    ? pattern.exec(foldTyped(wordsOf(node)))?.[1]
    : undefined;
}

function ownersIn(article: Root): Map<Blockquote, Owner> {
  const owners = new Map<Blockquote, Owner>();
  function walk(parent: Parents, outer: Owner | undefined): void {
    let current = outer;
    /** A numbered list may be the steps of an algorithm: it is an exercise only until other prose follows. */
    let isFirm = false;
    for (const node of parent.children) {
      const number = outer ? undefined : (numberIn(node, NAMED) ?? numberIn(node, BARE));
      if (node.type === "blockquote" && foldedKind(node)) {
        current ??= {};
        owners.set(node, current);
        walk(node, current);
        isFirm = false;
      } else if (number) {
        current = { number };
        isFirm = node.type === "paragraph" || NAMED.test(foldTyped(wordsOf(node)));
      } else if (node.type === "list" && node.ordered) {
        const within: Owner | undefined = outer ?? (isFirm ? current : undefined);
        for (const [index, item] of node.children.entries()) {
          const own = `${(node.start ?? 1) + index}`;
          const owner: Owner =
            within && !within.number ? within : { number: within ? `${within.number}.${own}` : own };
          walk(item, owner);
          current = within ?? owner;
        }
      } else if (node.type === "heading" || node.type === "thematicBreak") {
        [current, isFirm] = [outer, false];
      } else if (node.type === "paragraph") {
        if (!isFirm) current = outer;
      } else if ("children" in node) {
        walk(node, outer ?? (isFirm ? current : undefined));
      }
    }
  }
  walk(article, undefined);
  return owners;
}

/** An exercise keeps its own number, unless it has none or shares it with another: then it gets a letter. */
export function exercisesIn(article: Root, lang: Locale): Map<Blockquote, Exercise> {
  const owners = ownersIn(article);
  const all = [...new Set(owners.values())];
  const lettered = all.filter(
    (owner) => !owner.number || all.some((other) => other !== owner && other.number === owner.number),
  );
  const letters = LETTERS[lang];
  const exerciseOf = (owner: Owner): Exercise => {
    const at = lettered.indexOf(owner);
    if (at < 0) return { label: inDigitsOf(lang, owner.number ?? ""), isMadeUp: false };
    const round = Math.floor(at / letters.length);
    return {
      label: letters[at % letters.length] + (round ? inDigitsOf(lang, round + 1) : ""),
      isMadeUp: true,
    };
  };
  return new Map([...owners].map(([node, owner]) => [node, exerciseOf(owner)]));
}
