// A figure comes as an image, which the browser loads as it comes near, even with no script. An image has neither
// the page's fonts nor its theme, so its drawing then takes its place.

async function putInPage(image: HTMLImageElement): Promise<void> {
  const holder = document.createElement("template");
  holder.innerHTML = await (await fetch(image.src)).text();
  const drawing = holder.content.querySelector("svg.scene");
  drawing?.querySelector("style")?.remove();
  if (drawing) image.replaceWith(drawing);
}

export function adoptFigures(): void {
  for (const image of document.querySelectorAll<HTMLImageElement>("img.drawing")) {
    const adopt = () => putInPage(image).catch(() => {});
    if (image.complete && image.naturalWidth > 0) adopt();
    else image.addEventListener("load", adopt);
  }
}
