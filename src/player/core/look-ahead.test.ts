import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { LookAhead } from "./look-ahead.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function lookingAhead() {
  const asked = [];
  const view = async (_, { step, pointed }) => {
    asked.push(step);
    if (step === 13) throw new Error("no picture");
    return { step, pointed };
  };
  return { asked, views: new LookAhead({ view }, 1) };
}

test("the view that was expected is not asked for again", async () => {
  const { asked, views } = lookingAhead();
  views.expect({ step: 2 });
  await vi.runAllTimersAsync();
  expect(asked).toEqual([2]);
  expect(await views.view({ step: 2 })).toEqual({ step: 2 });
  expect(asked).toEqual([2]);
});

test("a request that differs in anything gets its own view", async () => {
  const { views } = lookingAhead();
  views.expect({ step: 2 });
  await vi.runAllTimersAsync();
  expect(await views.view({ step: 2, pointed: "n" })).toEqual({ step: 2, pointed: "n" });
});

test("a reader who moves at once causes no guess", async () => {
  const { asked, views } = lookingAhead();
  views.expect({ step: 2 });
  await views.view({ step: 7 });
  await vi.runAllTimersAsync();
  expect(asked).toEqual([7]);
});

test("a guess that fails is heard of only by the request for it", async () => {
  const { views } = lookingAhead();
  views.expect({ step: 13 });
  await vi.runAllTimersAsync();
  await expect(views.view({ step: 13 })).rejects.toThrow("no picture");
});
