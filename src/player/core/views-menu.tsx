import type { VNode } from "preact";
import type { Choice, Offer } from "../../auto-pictures/choices.ts";
import type { Parts } from "../session.ts";
import { Icon } from "./icon.tsx";
import { Code } from "./sentence.tsx";

function OfferRow({ text, stepper, offer }: Parts<"text" | "stepper"> & { offer: Offer }): VNode {
  const { name, views, view, isShown, isPinned } = offer;
  const change = (choice: Choice) => {
    const choices = stepper.choices.value;
    const before = Object.hasOwn(choices, name) && choices[name];
    stepper.set("choices", { ...choices, [name]: { ...before, ...choice } });
  };
  return (
    <li>
      <label>
        <input
          type="checkbox"
          checked={isShown}
          onChange={() => change({ showing: isShown ? "hidden" : "shown" })}
        />
        <code>
          <Code text={name} />
        </code>
      </label>
      <select
        class="button"
        aria-label={text("views.of", { name })}
        disabled={views.length < 2}
        onChange={(event) =>
          change({ view: views[event.currentTarget.selectedIndex], showing: isPinned ? "pinned" : "shown" })
        }
      >
        {views.map((each) => (
          <option key={each} value={each} selected={each === view}>
            {text(`view.${each}`)}
          </option>
        ))}
      </select>
      <button
        type="button"
        class="button square"
        aria-pressed={isPinned}
        aria-label={text("views.pin", { name })}
        title={text("views.pin", { name })}
        onClick={() => change({ showing: isPinned ? "shown" : "pinned" })}
      >
        <Icon name="pin" />
      </button>
    </li>
  );
}

/** Which variables the automatic picture draws, and how. */
export function ViewsMenu(parts: Parts<"text" | "stepper">): VNode | null {
  const { text, stepper } = parts;
  const { offers } = stepper.view.value;
  if (offers.length === 0) return null;
  return (
    <details class="menu views">
      <summary class="button">{text("views")}</summary>
      <ul class="sheet">
        {offers.map((offer) => (
          <OfferRow key={offer.name} {...parts} offer={offer} />
        ))}
      </ul>
    </details>
  );
}
