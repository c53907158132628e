export const IS_SWEEP = process.env.GAAM_SWEEP === "1";

/** `npm test` takes every `nth` of a long list of like cases, and `npm run sweep` all of them. */
export const sliceOf = (cases, nth) => (IS_SWEEP ? cases : cases.filter((_, at) => at % nth === 0));
