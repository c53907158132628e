import type { VNode } from "preact";

const SOLID = {
  play: "M7 4.5v15l13-7.5z",
  pause: "M6 5h4.5v14H6zM13.5 5H18v14h-4.5z",
  next: "M8.5 6v12l9-6z",
  previous: "M15.5 6v12l-9-6z",
  last: "M6 6v12l9-6zM16 6h2.5v12H16z",
  first: "M18 6v12l-9-6zM5.5 6H8v12H5.5z",
  theme: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm0 2v14a7 7 0 0 1 0-14z",
};

const DRAWN = {
  chevron: "m9 6 6 6-6 6",
  list: "M4 6h16M4 12h16M4 18h10",
  down: "M12 5v14m-6-6 6 6 6-6",
  from: "M19 12H5m6-6-6 6 6 6",
  plus: "M5 12h14M12 5v14",
  minus: "M5 12h14",
  fit: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  close: "M6 6l12 12M18 6 6 18",
  options: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6",
  present: "M3 4h18v12H3zm9 12v4m-4 0h8",
  help: "M8.5 9a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1-1.5 2.3m0 4v.1",
  random: "M4 4h16v16H4zm4.5 4.5v.1m7 6.9v.1M12 12v.1m3.5-3.6v.1m-7 6.9v.1",
  link: "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6m1 5a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6",
  edit: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  pin: "M9 4h6l-1 6 3 3H7l3-3zm3 9v7",
  holds: "m5 13 4.5 4.5L19 7",
  broken: "M6 6l12 12M18 6 6 18",
  partial: "M12 5v9m0 5v.1",
  unchecked: "M5 12h14",
  waiting: "M6 12h.1m5.9 0h.1m5.9 0h.1",
};

export type IconName = keyof typeof SOLID | keyof typeof DRAWN;

export function Icon({ name }: { name: IconName }): VNode {
  const isSolid = name in SOLID;
  return (
    <svg class={isSolid ? "icon solid" : "icon"} viewBox="0 0 24 24" aria-hidden="true">
      <path d={{ ...SOLID, ...DRAWN }[name]} />
    </svg>
  );
}

interface IconButtonProps {
  readonly icon: IconName;
  readonly label: string;
  readonly onClick: () => void;
  readonly class?: string;
  readonly disabled?: boolean;
}

export function IconButton({ icon, label, onClick, class: extra = "", disabled }: IconButtonProps): VNode {
  return (
    <button
      type="button"
      class={`button square ${extra}`}
      aria-label={label}
      title={label}
      disabled={disabled}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
