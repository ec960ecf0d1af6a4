import * as fc from "fast-check";
import { expect, test } from "vitest";
import { EventFilter } from "./event-filter.ts";

test("the filter takes out the same events wherever the chunks end", async () => {
  const event = fc.constantFrom("data: é", "data: hide", "event: a\ndata: b", ": ping", `data: ${"long".repeat(9000)}`);
  const property = fc.property(
    fc.array(event),
    fc.constantFrom("\n", "\r\n", "\r"),
    fc.array(fc.nat(20_000)),
    (events, end, sizes) => {
      const join = (list) => list.map((text) => `${text}\n\n`.replaceAll("\n", end)).join("");
      const filter = new EventFilter((text) => text.includes("hide"));
      let rest = Buffer.from(join(events));
      const passed = [...sizes.map((size) => (size % 2 ? size % 13 : size)), rest.length].map((size) => {
        const chunk = rest.subarray(0, size);
        rest = rest.subarray(size);
        return filter.push(chunk);
      });
      expect(String(Buffer.concat([...passed, filter.flush()]))).toBe(
        join(events.filter((text) => !text.includes("hide"))),
      );
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
