import { useSignal } from "@preact/signals";
import { render, type VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon, IconButton } from "../core/icon.tsx";
import { type Contents, contentsAt, type Listed } from "../front/contents.ts";
import { isDone, progressIn } from "../storage/progress.ts";
import type { LessonParts } from "./inputs.ts";

type Props = Pick<LessonParts, "text" | "data"> & { contents: Contents; onClose: () => void };

function ContentsDialog({ text, data, contents, onClose }: Props): VNode {
  const [dialog, query] = [useRef<HTMLDialogElement>(null), useSignal("")];
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
  }, []);
  const lessons = contents.chapters.flatMap((chapter) => chapter.lessons);
  const found =
    query.value.trim() &&
    contents.find(query.value).flatMap((id) => lessons.find(({ slug }) => slug === id) ?? []);
  const link = ({ slug, title, href }: Listed) => (
    <a key={slug} href={`../${href}`} aria-current={slug === data.slug ? "page" : undefined}>
      <bdi>{title}</bdi>
      {isDone(progressIn(slug)) && <Icon name="holds" />}
    </a>
  );
  const openFirst = (event: Event) => {
    event.preventDefault();
    if (found) dialog.current?.querySelector("a")?.click();
  };
  return (
    <dialog class="contents" ref={dialog} aria-label={text("contents")} onClose={onClose}>
      <form class="search" onSubmit={openFirst}>
        <input
          type="search"
          dir="auto"
          enterkeyhint="go"
          aria-label={text("contents.search")}
          placeholder={text("contents.search")}
          onInput={({ currentTarget }) => {
            query.value = currentTarget.value;
          }}
        />
        <IconButton icon="close" label={text("close")} onClick={() => dialog.current?.close()} />
      </form>
      <nav key={Boolean(found)} aria-label={text("contents")}>
        {found
          ? found.map(link)
          : contents.chapters.map(({ title, lessons }) => [<h2 key={title}>{title}</h2>, lessons.map(link)])}
        <p role="status">{found && found.length === 0 && text("contents.none")}</p>
      </nav>
    </dialog>
  );
}

export async function openContents(page: Pick<LessonParts, "text" | "data">, url: string): Promise<void> {
  const contents = await contentsAt(url);
  if (document.querySelector("dialog.contents")) return;
  const holder = document.body.appendChild(document.createElement("div"));
  const onClose = () => {
    render(null, holder);
    holder.remove();
  };
  render(<ContentsDialog {...page} {...{ contents, onClose }} />, holder);
}
