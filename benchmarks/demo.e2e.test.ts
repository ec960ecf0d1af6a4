import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readConversation, sampleConversation } from "@reprise/mock-provider";
import { expect, onTestFinished, test } from "vitest";

function folderWith(text) {
  const folder = mkdtempSync(join(tmpdir(), "reprise-demo-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  if (text !== undefined) writeFileSync(join(folder, "talk.jsonl"), text);
  return folder;
}

function demo(text) {
  const folder = folderWith(text);
  const command = ["--conditions=@reprise/source", join(import.meta.dirname, "demo.ts"), "talk.jsonl"];
  return spawnSync(process.execPath, command, { env: { REPRISE_CALLER_DIR: folder }, encoding: "utf8" });
}

test("the demo replays a file as Windows saves it, and ends with a prefix break", () => {
  const messages = [
    { role: "system", content: [{ type: "text", text: "Be brief." }] },
    ...sampleConversation({ messages: 9, bytes: 50_000 }),
    { role: "assistant", tool_calls: [{ id: "a", function: { name: "read", arguments: "{cut" } }, { type: "custom" }] },
  ];
  const { status, stdout } = demo(`\ufeff${messages.map((message) => JSON.stringify(message)).join("\r\n\r\n")}\r\n`);
  expect(stdout).toContain("grows to 11 messages");
  expect(stdout).toContain("100 conversations");
  expect(stdout.match(/ms .* (\d{3}) of \1\n/g)).toHaveLength(4);
  expect(stdout).toContain("1 prefix break");
  expect(status).toBe(0);
});

test("a JSON array reads as JSON Lines do", () => {
  const messages = sampleConversation({ messages: 5 });
  expect(readConversation(join(folderWith(`\ufeff\n${JSON.stringify(messages, null, 2)}\n`), "talk.jsonl"))).toEqual(
    messages,
  );
});

test.each([
  ["is missing", undefined, /Cannot read .*talk\.jsonl: ENOENT/],
  ["is empty", "\n", /holds no message/],
  ["has a damaged line", '{"role":"user"}\n\n{"role":', /line 3: expected one whole JSON message/],
  ["holds something else", "1", /line 1: expected an object with a "role"/],
  ["has something else in its array", '[{"role":"user"}, 1]', /item 2: expected an object with a "role"/],
  ["has a damaged array", '[{"role":"user"},', /expected one whole JSON array/],
])("the demo says so in one line if its file %s", (_, text, cause) => {
  const { status, stderr } = demo(text);
  expect(stderr).toMatch(cause);
  expect(stderr.trim()).not.toContain("\n");
  expect(status).toBe(2);
});
