export const LANGS = ["fa", "en"] as const;
export type Lang = (typeof LANGS)[number];

export const directionOf = (lang: Lang): "rtl" | "ltr" => (lang === "fa" ? "rtl" : "ltr");
export const otherThan = (lang: Lang): Lang => (lang === "fa" ? "en" : "fa");

const FORMATS = { fa: new Intl.NumberFormat("fa"), en: new Intl.NumberFormat("en") };

export function formatNumber(value: number | bigint, lang: Lang): string {
  return FORMATS[lang].format(value);
}

/** To one decimal place. */
export const megabytes = (bytes: number): number => Math.round(bytes / 1e5) / 10;

/** Of the programming languages, which are spelled the same in every text. */
export const LANGUAGE_NAMES = { python: "Python", cpp: "C++" } as const;
