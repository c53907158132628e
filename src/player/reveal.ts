/**
 * Scrolls only the list, and only when its marked line is out of view. It waits for the frame, so that
 * the page is laid out once, with the whole step in it.
 */
export function reveal(list: HTMLElement | null, selector: string): void {
  requestAnimationFrame(() => {
    const line = list?.querySelector<HTMLElement>(selector);
    if (!list || !line) return;
    const top = line.offsetTop - list.scrollTop;
    if (top < 0 || top + line.offsetHeight > list.clientHeight)
      list.scrollTop = line.offsetTop - (list.clientHeight - line.offsetHeight) / 2;
  });
}
