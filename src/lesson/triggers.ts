/** Something that happens in a run. None names a line, so they hold when a listing is edited. */
export type Trigger =
  | { readonly on: "call" | "lastStep"; readonly function: string }
  | { readonly on: "passEnd"; readonly function: string; readonly loop: number }
  | { readonly on: "write" | "computed"; readonly variable: string }
  | { readonly on: "finish" };

/** The step at which a function is called. */
export const onCall = (name: string): Trigger => ({ on: "call", function: name });

/** The last step of each call of a function that returns. */
export const onLastStep = (name: string): Trigger => ({ on: "lastStep", function: name });

/** The last step of each pass of a loop. A function's loops count from 1, in source order. */
export const onPassEnd = (name: string, loop: number): Trigger => ({ on: "passEnd", function: name, loop });

/** Each assignment to a variable, or to a cell of the list or table that it holds. */
export const onWrite = (variable: string): Trigger => ({ on: "write", variable });

/** As `onWrite`, but a value that is built up in several statements fires once, at the last. */
export const onComputed = (variable: string): Trigger => ({ on: "computed", variable });

/** The last step of a run that finishes. */
export const onFinish = (): Trigger => ({ on: "finish" });
