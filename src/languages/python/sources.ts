// Filled in by the build, which reads the folder beside this file.
declare const RECORDER_SOURCES: Record<string, string>;

/** The recorder's Python files, by their paths from the folder above the package. */
export const recorderSources: Record<string, string> = RECORDER_SOURCES;
