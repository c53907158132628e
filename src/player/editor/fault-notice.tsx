import type { VNode } from "preact";
import type { Failed } from "../../worker/jobs.ts";
import { Sentence } from "../core/sentence.tsx";
import type { Parts, Session } from "../session.ts";

/** Where the last attempt found the source at fault, if it did. */
export function faultOf(loader: Session["loader"]): Failed["inSource"] {
  const status = loader.status.value;
  return status?.stage === "failed" ? status.inSource : undefined;
}

/** Under the editor: why the program could not start, and the repair if there is one. */
export function FaultNotice({
  text,
  loader,
  onRepair,
}: Parts<"text" | "loader"> & {
  onRepair?: (source: string) => void;
}): VNode | null {
  const status = loader.status.value;
  if (status?.stage !== "failed" || !status.inSource) return null;
  const { repaired } = status.inSource;
  return (
    <div class="notice problem" role="alert">
      <p>
        <Sentence phrase={status.failure} />
      </p>
      {repaired !== undefined && onRepair && (
        <button type="button" class="button primary" onClick={() => onRepair(repaired)}>
          {text("repair")}
        </button>
      )}
    </div>
  );
}
