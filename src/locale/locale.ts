export const LOCALES = ["fa", "en"] as const;
export type Locale = (typeof LOCALES)[number];

export const directionOf = (lang: Locale): "rtl" | "ltr" => (lang === "fa" ? "rtl" : "ltr");
export const otherThan = (lang: Locale): Locale => (lang === "fa" ? "en" : "fa");

const FORMATS = { fa: new Intl.NumberFormat("fa"), en: new Intl.NumberFormat("en") };

export function formatNumber(value: number | bigint, lang: Locale): string {
  return FORMATS[lang].format(value);
}

/** To a hundredth, and never none at all. */
export const shownSeconds = (seconds: number): number => Math.max(1, Math.round(100 * seconds)) / 100;

/** To one decimal place. */
export const megabytes = (bytes: number): number => Math.round(bytes / 1e5) / 10;
