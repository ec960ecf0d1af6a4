import { readFileSync } from "node:fs";
import { toChatCompletion } from "@reprise/usage-shape";

export const MIB = 1024 * 1024;

function createRandom(): (below: number) => number {
  let state = 1;
  return (below) => (state = (state * 48_271) % 2_147_483_647) % below;
}

/** Real TypeScript, from the openai package, with its few other characters dropped. */
function sourceCode(): string {
  const file = new URL("src/client.ts", import.meta.resolve("openai"));
  return readFileSync(file, "utf8").replace(/[^\n -~]/g, "");
}

/** Sentences in Cyrillic, Arabic, Hiragana and Han characters, with some quotes, line breaks and emoji. */
function nonLatinText(): string {
  const random = createRandom();
  const scripts = [
    { first: 0x430, letters: 32, space: " " },
    { first: 0x627, letters: 20, space: " " },
    { first: 0x3041, letters: 80, space: "、" },
    { first: 0x4e00, letters: 3000, space: "，" },
  ];
  const sentences = Array.from({ length: 4000 }, () => {
    const { first, letters, space } = scripts[random(scripts.length)]!;
    const word = (): string =>
      String.fromCharCode(...Array.from({ length: 1 + random(8) }, () => first + random(letters)));
    return Array.from({ length: 3 + random(12) }, word).join(space) + [". ", ".\n", '." ', " 🙂 "][random(4)];
  });
  return sentences.join("");
}

function base64(): string {
  const random = createRandom();
  return Buffer.from(Array.from({ length: 300_000 }, () => random(256))).toString("base64");
}

export const contents = { "source code": sourceCode, "non-Latin text": nonLatinText, base64 };
export type Content = keyof typeof contents;

/** A completion whose content is one flat string of this many UTF-8 bytes, as if it had been read from a socket. */
export function completion(content: Content, bytes: number): object {
  return toChatCompletion({
    id: "chatcmpl-B9MBs8CjcvOU2jLn4n570S5qMJKcT",
    created: 1_741_569_952,
    model: "large-model",
    content: Buffer.alloc(bytes, contents[content]()).toString(),
    usage: { inputTokens: 1117, outputTokens: 46, cachedInputTokens: 1024, reasoningTokens: 0 },
  });
}

export function logProbabilities(): object {
  const random = createRandom();
  const words = sourceCode().split(/\b/);
  const content = Array.from({ length: 100_000 }, () => {
    const token = words[random(words.length)]!.slice(0, 8);
    return { token, logprob: -random(1e9) / 1e8, bytes: [...Buffer.from(token)], top_logprobs: [] };
  });
  const message = { role: "assistant", content: content.map(({ token }) => token).join("") };
  return { object: "chat.completion", choices: [{ index: 0, message, logprobs: { content }, finish_reason: "stop" }] };
}

export function toolSchemas(): object {
  const schema = (depth: number): object =>
    depth === 0
      ? { type: "string", description: "The path of a file, relative to the workspace", enum: ["read", "write"] }
      : {
          type: "object",
          properties: { options: schema(depth - 1), paths: { type: "array", items: schema(0) } },
          required: ["options"],
        };
  const tools = Array.from({ length: 40 }, (_, i) => ({
    type: "function",
    function: { name: `tool_${i}`, parameters: schema(4 + (i % 8)) },
  }));
  return { model: "large-model", tools };
}

export function messages(count: number, averageLength: number): object {
  const random = createRandom();
  const source = sourceCode();
  const list = Array.from({ length: count }, (_, i) => {
    const start = random(source.length - 2 * averageLength);
    return { role: i % 2 ? "assistant" : "user", content: source.slice(start, start + random(2 * averageLength)) };
  });
  return JSON.parse(JSON.stringify({ model: "large-model", messages: list })) as object;
}
