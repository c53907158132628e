/** One step of the front page's run, as HTML that was made when the site was built. */
export type DemoFrame = Readonly<Record<"narration" | "stage" | "lines" | "verdict", string>>;

const PAUSE_MS = 1800;

/** Plays a recorded run, until the reader takes over. If it cannot be fetched, its first picture stays. */
export async function playDemo(demo: HTMLElement): Promise<void> {
  const frames: DemoFrame[] | undefined = await fetch(demo.dataset.frames ?? "")
    .then((response) => response.json())
    .catch(() => undefined);
  if (!frames) return;
  const slider = demo.querySelector("input") as HTMLInputElement;
  const toggle = demo.querySelector("button") as HTMLButtonElement;
  let timer: ReturnType<typeof setInterval> | undefined;
  const show = () => {
    for (const [part, html] of Object.entries(frames[slider.valueAsNumber] ?? {}))
      (demo.querySelector(`.${part}`) as HTMLElement).innerHTML = html;
  };
  const advance = () => {
    slider.valueAsNumber = (slider.valueAsNumber + 1) % frames.length;
    show();
  };
  const play = (isPlaying: boolean) => {
    clearInterval(timer);
    timer = isPlaying ? setInterval(advance, PAUSE_MS) : undefined;
    toggle.setAttribute("aria-pressed", `${isPlaying}`);
  };
  slider.addEventListener("input", () => {
    play(false);
    show();
  });
  toggle.addEventListener("click", () => play(timer === undefined));
  slider.disabled = false;
  toggle.disabled = false;
  play(!matchMedia("(prefers-reduced-motion: reduce)").matches);
}
