// An error for code that did not arrive has one of these as its message, which is all of it that leaves a worker.

export const CODE_NOT_DOWNLOADED = "load.failed.code";
/** The host has a later version of the site, without this file. */
export const CODE_GONE = "load.outdated";

/** The message to show, if that is what went wrong. */
export const missingCodeIn = (error: unknown) =>
  ([CODE_NOT_DOWNLOADED, CODE_GONE] as const).find((key) => key === (error as Error).message);
