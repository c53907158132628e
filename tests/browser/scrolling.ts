export const topOf = async (locator) => (await locator.boundingBox()).y;

/** Paragraphs are laid out a few frames after the first scroll, which can move what it brought into view. */
export async function scrollToRest(element, share) {
  const top = () => element.getBoundingClientRect().top;
  let landed = Number.NaN;
  while (landed !== top() || document.querySelector(".measuring")) {
    scrollBy(0, top() - share * innerHeight);
    landed = top();
    for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
  }
}
