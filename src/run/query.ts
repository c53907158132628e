/** The query of a lesson's address. */
export function queryFor(fields: Readonly<Record<string, string>>, step: number, presenting = false): string {
  const query = new URLSearchParams({ ...fields, step: `${step}` }).toString().replaceAll("%2C", ",");
  return `?${query}${presenting ? "&present" : ""}`;
}
