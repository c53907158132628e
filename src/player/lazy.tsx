import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { ProgressBar } from "./progress-bar.tsx";
import type { Session } from "./session.ts";

interface LazyProps<S extends Session> {
  readonly session: S;
  readonly label: string;
  readonly load: () => Promise<(props: { session: S }) => VNode | null>;
  /** Leaves the part that could not be loaded. */
  readonly leave: () => void;
}

/** A part of the page whose code is downloaded when the reader first asks for it. */
export function Lazy<S extends Session>({ session, label, load, leave }: LazyProps<S>): VNode {
  const loaded = useSignal<Awaited<ReturnType<typeof load>> | undefined>(undefined);
  useEffect(() => {
    load().then(
      (part) => {
        loaded.value = part;
      },
      () => {
        leave();
        session.inputs.fail(session.phrase("export.failed"));
      },
    );
  }, []);
  return loaded.value ? <loaded.value session={session} /> : <ProgressBar label={label} />;
}
