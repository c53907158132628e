import type { ProgramService } from "../../worker/program-service.ts";
import { newSession, type Owned, type PageData, type Session } from "../session.ts";
import { Judging } from "./judging.ts";
import { Playground } from "./playground.ts";

export type PlaygroundPage = Session<ProgramService> & {
  readonly playground: Owned<Playground>;
  readonly judging: Owned<Judging>;
};

export function newPlaygroundPage(data: PageData): PlaygroundPage {
  const session = newSession<ProgramService, PageData>(data);
  const playground = new Playground(session);
  return {
    ...session,
    playground,
    judging: new Judging(session, playground),
    host: {
      isOwnCode: () => true,
      link: () => playground.link(),
      recordAgain: (how) => playground.recordAgain(how),
    },
  };
}
