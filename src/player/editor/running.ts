import type { Code } from "../../judge/trial.ts";
import type { Program } from "../../trace/format.ts";
import type { JobResult } from "../../worker/jobs.ts";
import type { ProgramService } from "../../worker/program-service.ts";
import type { OnProgress } from "../../worker/service.ts";
import type { Connected } from "../core/connection.ts";
import type { Loader, Loading } from "../core/loader.ts";

/** Has the reader agree to what these programs must download. Gives whether the request still stands. */
export async function mayRun(
  loader: Pick<Loader, "agreeTo">,
  service: Connected<ProgramService>,
  loading: Loading,
  programs: readonly (Program | undefined)[],
): Promise<boolean> {
  for (const program of programs)
    if (program) await loader.agreeTo(loading, await service.missingFor(program));
  return loading.isCurrent();
}

interface Trial<T> {
  onStart(): void;
  /** All that it runs. */
  readonly programs: readonly (Code | undefined)[];
  work(onProgress: OnProgress, isCurrent: () => boolean): Promise<JobResult<T>>;
  /** However it went, unless a later request has taken its place. */
  onEnd(): void;
  /** What a retry does. It starts from the top, since nobody waits for this one's result by then. */
  readonly again: () => void;
}

/** Follows a job that runs programs at full speed. Gives its result, if it has one that is still wanted. */
export async function followTrial<T extends object>(
  loader: Loader<ProgramService>,
  trial: Trial<T>,
): Promise<T | undefined> {
  let result: T | undefined;
  const work = async (service: Connected<ProgramService>, loading: Loading) => {
    loader.show(undefined);
    trial.onStart();
    try {
      const programs = trial.programs.map((code) => code && { ...code, isUnrecorded: true as const });
      if (!(await mayRun(loader, service, loading, programs))) return;
      loader.show(undefined);
      const found = await loader.follow(loading, (onProgress) => trial.work(onProgress, loading.isCurrent));
      if (!loading.isCurrent()) return;
      if (loader.status.value?.stage !== "failed") loader.show(undefined);
      result = found;
    } finally {
      if (loading.isCurrent()) trial.onEnd();
    }
  };
  await loader.request(work, "trial", trial.again);
  return result;
}
