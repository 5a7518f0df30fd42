import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { ReaderPlaces } from "./reader-places";

test("an owner holds one place, waits behind the others for the next, and may give up", async () => {
  const places = new ReaderPlaces(2);
  const entered = new Map<string, () => void>();
  const ask = (name: string, { signal } = new AbortController()) =>
    places.take({ ownerId: name[0]!, signal }).then((leave) => entered.set(name, leave));
  const afterLeaving = async (name?: string) => {
    if (name) entered.get(name)!();
    await setImmediate();
    return [...entered.keys()].join(" ");
  };
  const stop = new AbortController();
  void ask("a1");
  const stopped = ask("a2", stop);
  for (const name of ["a3", "b1", "b2", "c1"]) void ask(name);
  stop.abort(new Error("Cancelled"));
  await expect(stopped).rejects.toThrow("Cancelled");

  expect(await afterLeaving()).toBe("a1 b1");
  expect(await afterLeaving("a1")).toBe("a1 b1 c1");
  expect(await afterLeaving("b1")).toBe("a1 b1 c1 a3");
  expect(await afterLeaving("c1")).toBe("a1 b1 c1 a3 b2");
});
