import type { VNode } from "preact";
import type { Failed } from "../../worker/service.ts";
import { Sentence } from "../core/sentence.tsx";
import type { Session } from "../core/session.ts";

/** Where the last attempt found the source at fault, if it did. */
export function faultOf({ inputs }: Session): Failed["inSource"] {
  const status = inputs.status.value;
  return status?.stage === "failed" ? status.inSource : undefined;
}

/** Under the editor: why the program could not start, and the repair if there is one. */
export function FaultNotice({
  session,
  onRepair,
}: {
  session: Session;
  onRepair: (source: string) => void;
}): VNode | null {
  const status = session.inputs.status.value;
  if (status?.stage !== "failed" || !status.inSource) return null;
  const { repaired } = status.inSource;
  return (
    <div class="notice problem" role="alert">
      <p>
        <Sentence phrase={status.failure} />
      </p>
      {repaired !== undefined && (
        <button type="button" class="button primary" onClick={() => onRepair(repaired)}>
          {session.text("repair")}
        </button>
      )}
    </div>
  );
}
