import type { VNode } from "preact";
import type { ProgramService } from "../../worker/program-service.ts";
import { keepFocus } from "../core/dom.ts";
import { Icon } from "../core/icon.tsx";
import { StatusNotice } from "../core/status-notice.tsx";
import { fragmentFor } from "../editor/link.ts";
import { Player } from "../player.tsx";
import { type Host, newSession } from "../session.ts";
import { newDraft } from "../storage/drafts.ts";
import { type SolveData, type SolvePage, Solving } from "./solving.ts";
import { Workbench } from "./workbench.tsx";

export function newSolvePage(data: SolveData): SolvePage {
  const session = newSession<ProgramService, SolveData>(data);
  const [solving, { summary, view, choices }] = [new Solving(session), session.stepper];
  session.modes.edit();
  const host: Host = {
    isOwnCode: () => true,
    // The playground plays anyone's program.
    link() {
      const { code = solving.code.value, test } = solving.ran.value ?? {};
      const draft = newDraft({ ...code, stdin: test?.input ?? "", expected: test?.answer ?? "" });
      const shared = { ...draft, ...summary.value.recorded, choices: choices.value, step: view.value.step };
      return new URL(`../playground/${fragmentFor(shared)}`, location.href).href;
    },
    recordAgain(how) {
      const ran = solving.ran.value;
      if (ran) solving.open(ran.test, ran.code, { ...summary.value.recorded, ...how });
    },
  };
  return { ...session, host, solving };
}

function Heading(page: SolvePage): VNode {
  const { text, data, modes, loader, solving } = page;
  const [status, judged] = [loader.status.value, solving.loader.status.value];
  const actions = solving.isBusy.value ? (
    <button type="button" class="button primary" onClick={() => solving.stop()}>
      {text("stop")}
    </button>
  ) : (
    <>
      <button type="button" class="button" onClick={() => solving.runSamples()}>
        <Icon name="play" />
        {text("solve.samples")}
      </button>
      <button type="button" class="button primary" onClick={() => solving.submit()}>
        {text("solve.submit")}
      </button>
    </>
  );
  return (
    <div class="heading playground solve">
      <h1>{data.title}</h1>
      <div class="inputs">
        {solving.isSolved.value && (
          <span class="solved">
            <Icon name="holds" /> {text("solve.solved")}
          </span>
        )}
        {modes.isEditing.value ? (
          actions
        ) : (
          <button type="button" class="button primary" onClick={() => modes.edit()}>
            <Icon name="edit" />
            {text("solve.back")}
          </button>
        )}
        <div class="notices" onClickCapture={keepFocus}>
          {status && <StatusNotice {...page} status={status} />}
          {!status && judged && (
            <StatusNotice {...page} loader={solving.loader} status={judged} onCancel={() => solving.stop()} />
          )}
        </div>
      </div>
    </div>
  );
}

export function SolvePlayer(page: SolvePage): VNode {
  return <Player {...page} heading={<Heading {...page} />} editor={<Workbench {...page} />} />;
}
