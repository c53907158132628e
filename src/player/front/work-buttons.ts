/** Saving the reader's work to a file, and loading one. Their code is downloaded when one is pressed. */
export function listenForWork(onLoaded: () => void): void {
  const section = document.querySelector(".work") as HTMLElement;
  const status = section.querySelector("[role=status]") as HTMLElement;
  const picker = section.querySelector("input") as HTMLInputElement;
  async function move(file?: File): Promise<void> {
    const { told, isWell } = await import("./move-work.ts")
      .then(({ moveWork }) => moveWork(file))
      .catch(() => ({ told: status.dataset.failed ?? "", isWell: false }));
    status.textContent = told;
    status.className = isWell ? "" : "problem";
    onLoaded();
  }
  section.querySelector("button")?.addEventListener("click", () => move());
  picker.addEventListener("change", async () => {
    if (picker.files?.[0]) await move(picker.files[0]);
    picker.value = "";
  });
}
