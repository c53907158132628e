/** The timeline is where the keys work best. */
export function focusTimeline(): void {
  document.querySelector<HTMLElement>(".timeline input")?.focus({ preventScroll: true });
}

/** For a click on a button that then goes away, which would drop the keyboard's focus. */
export function keepFocus(event: Event): void {
  if ((event.target as Element).closest("button")) focusTimeline();
}
