export interface ChatToolCall {
  id: string;
  type: "function";
  function: { name: string; arguments: string };
}

/** A message in Chat Completions form. */
export type ChatMessage =
  | { role: "user"; content: string }
  | { role: "assistant"; content: string | null; tool_calls?: ChatToolCall[] }
  | { role: "tool"; tool_call_id: string; content: string };

export interface ConversationOptions {
  messages?: number;
  /** About how long the conversation is as JSON. */
  bytes?: number;
  seed?: number;
  /** The share of messages, from 0 to 1, that hold a few characters beyond Latin-1. */
  symbols?: number;
  /** Write every text in Cyrillic, Chinese and Japanese, in place of source code. */
  nonLatin?: boolean;
}

type Random = () => number;

const NAMES = "value index result options theme render buffer cursor parse state item width token layout".split(" ");
const NON_LATIN = "значение строка ошибка проверить файл 函数 返回 错误 测试 文件 設定を 読み込む 結果です".split(" ");
const encoder = new TextEncoder();

function seeded(seed: number): Random {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) | 0;
    return ((state ^ (state >>> 15)) >>> 0) / 2 ** 32;
  };
}

function jsonLength(value: unknown): number {
  return encoder.encode(JSON.stringify(value)).length;
}

function line(random: Random, nonLatin: boolean): string {
  const pick = (from: string[]): string => from[Math.floor(random() * from.length)]!;
  if (nonLatin) return `${Array.from({ length: 8 }, () => pick(NON_LATIN)).join(" ")}。\n`;
  const [a, b, c, n] = [pick(NAMES), pick(NAMES), pick(NAMES), Math.floor(random() * 1000)];
  return pick([
    `  const ${a}${n} = await ${b}.${c}({ ${a}, limit: ${n} });\n`,
    `  if (${a}.${b} === "${c}") return ${b}[${n}];\n`,
    `import { ${a}, ${b} } from "./${c}.ts";\n`,
    `\t// The ${a} of each ${b} must follow its ${c}.\n`,
    `export function ${a}${n}(${b}: string, ${c}: number): void {\n`,
    `    ${a}.push(${b}.split("\\n").length + ${n});\n  }\n\n`,
  ]);
}

/** Roles and tool calls in an agent's order, with no text yet. Every call has its result. */
function outline(count: number, random: Random): ChatMessage[] {
  const messages: ChatMessage[] = [];
  while (messages.length < count) {
    const last = messages.at(-1);
    const room = count - messages.length;
    if (last === undefined || last.role === "assistant") {
      messages.push({ role: "user", content: "" });
    } else if (room < 2 || random() < 0.17) {
      messages.push({ role: "assistant", content: "" });
    } else {
      const calls = Array.from({ length: room > 3 && random() < 0.03 ? 3 : 1 }, (): ChatToolCall => {
        const id = `call_${Array.from({ length: 24 }, () => Math.floor(random() * 36).toString(36)).join("")}`;
        const path = `src/${NAMES[Math.floor(random() * NAMES.length)]}.ts`;
        return { id, type: "function", function: { name: "read", arguments: JSON.stringify({ path }) } };
      });
      messages.push({ role: "assistant", content: random() < 0.5 ? null : "", tool_calls: calls });
      for (const { id } of calls) messages.push({ role: "tool", tool_call_id: id, content: "" });
    }
  }
  return messages;
}

/** A coding agent's conversation. Equal options give equal messages, with flat strings that share no memory. */
export function sampleConversation(options: ConversationOptions = {}): ChatMessage[] {
  const { messages: count = 20, bytes = count * 700, seed = 1, symbols = 0, nonLatin = false } = options;
  const random = seeded(seed);
  const lines = Array.from({ length: Math.min(2048, 16 + (bytes >> 6)) }, () => line(random, nonLatin));
  const sizes = lines.map((text) => jsonLength(text) - 2);
  const messages = outline(count, random);
  // Lengths have a long tail: most messages are short, and a few tool results are twenty times the mean.
  const weights = messages.map(({ role, content }) =>
    content === null ? 0 : Math.exp(5 * random() ** 3) * (role === "tool" ? 2 : 1),
  );
  let weightLeft = weights.reduce((sum, weight) => sum + weight, 0);
  let bytesLeft = bytes - jsonLength(messages);
  for (const [index, message] of messages.entries()) {
    if (message.content === null) continue;
    let text = `${index}.${seed}${random() < symbols ? " ✓ → …" : ""}\n`;
    const leave = bytesLeft * (1 - weights[index]! / weightLeft);
    weightLeft -= weights[index]!;
    for (bytesLeft -= jsonLength(text) - 2; bytesLeft > leave;) {
      const at = Math.floor(random() * lines.length);
      text += lines[at]!;
      bytesLeft -= sizes[at]!;
    }
    message.content = text;
  }
  return messages.map((message) => JSON.parse(JSON.stringify(message)) as ChatMessage);
}

/** 400 messages and 8.85 MB, all ASCII. */
export function longConversation(options?: ConversationOptions): ChatMessage[] {
  return sampleConversation({ messages: 400, bytes: 8_850_000, ...options });
}

/** 900 messages and 0.6 MB, in the proportions of a real coding session. */
export function codingConversation(options?: ConversationOptions): ChatMessage[] {
  return sampleConversation({ messages: 900, bytes: 630_000, symbols: 0.04, ...options });
}
