import { createBodyDecoder } from "@reprise/body-cache/decode";
import { expect, test } from "vitest";
import { paths, setUp } from "../fixture.ts";
import { editedBytes, editedValue } from "../http/splice.ts";
import * as fc from "fast-check";

const advisor = { type: "advisor_20260301", name: "advisor", model: "dear" };
const tool = { name: "f", parameters: { type: "object", model: { type: "string" } } };

test.for([
  ["anthropic", { fallbacks: "default" }, {}],
  ["anthropic", { tools: [advisor, tool] }, { tools: [tool] }],
  ["anthropic", { tools: [advisor], tool_choice: { type: "any" } }, {}],
  ["anthropic", { tools: [{ ...advisor, model: "cheap" }] }, { tools: [{ ...advisor, model: "cheap" }] }],
  ["chat", { models: ["dear"], context_window_fallbacks: [{ cheap: ["dear"] }] }, {}],
  ["responses", { tools: [{ type: "openrouter:advisor", parameters: { model: "dear" } }, tool] }, { tools: [tool] }],
])("with overrides.model, %s buys no other model through %j", async ([api, fields, left]) => {
  const { post, received, session } = await setUp({ overrides: { model: "cheap" } });
  await post(paths[api], { ...fields, model: "dear" });
  expect(received()).toStrictEqual([{ ...left, model: "cheap" }]);
  expect([session.turns[0].request, session.turns[0].model]).toStrictEqual([received()[0], "cheap"]);
});

test("the overrides' own fallbacks stay", async () => {
  const overrides = { model: "cheap", fallbacks: [{ model: "spare" }] };
  const { post, received } = await setUp({ overrides });
  await post(paths.anthropic, { fallbacks: "default" });
  expect(received()).toEqual([overrides]);
});

test("an advisor that the conversation declares is refused, and a tool's input that names a model is not", async () => {
  const { post } = await setUp({ overrides: { model: "cheap" } });
  const statusFor = async (block) => (await post(paths.anthropic, { messages: [{ content: [block] }] })).status;
  expect(await statusFor({ type: "tool_addition", tool: { type: "tool_definition", definition: advisor } })).toBe(403);
  expect(await statusFor({ type: "tool_use", input: { tools: [advisor] } })).toBe(200);
});

test("fields can be replaced, added and removed anywhere in a body, repeated ones too", async () => {
  const key = fc.constantFrom("a", "b", "c", "d");
  const space = fc.constantFrom("", " \n");
  const value = fc.constantFrom(1, ",", [{}, "}"]);
  const field = fc
    .tuple(space, key, value, space)
    .map(([before, name, held, after]) => `${before}"${name}":${JSON.stringify(held)}${after}`);
  await fc.assert(
    fc.property(
      fc.array(field, { maxLength: 5 }),
      fc.dictionary(key, fc.constantFrom(undefined, 2)),
      (members, set) => {
        const bytes = Buffer.from(` {${members.join()}}`);
        const { body, fields } = createBodyDecoder().decode(bytes);
        const parsed = { bytes, value: body, fields };
        const expected = JSON.parse(JSON.stringify({ ...body, ...set }));
        expect(JSON.parse(Buffer.concat(editedBytes(parsed, { set })))).toStrictEqual(expected);
        expect(editedValue(parsed, { set })).toStrictEqual(expected);
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});
