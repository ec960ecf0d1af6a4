// A small agent with a costly habit: when it learns the project's rules, it writes them into its system prompt.
// It knows nothing of Reprise. prefix-break-report.ts runs it.
import Anthropic from "@anthropic-ai/sdk";

const client = new Anthropic();
const messages: Anthropic.MessageParam[] = [{ role: "user", content: "Why does the build fail?" }];
const read: Anthropic.Tool = {
  name: "read",
  input_schema: { type: "object", properties: { path: { type: "string" } } },
};
let rules = "none yet";

for (;;) {
  const { content } = await client.messages.create({
    model: "claude-opus-5-5",
    max_tokens: 1024,
    cache_control: { type: "ephemeral" },
    tools: [read],
    system: [{ type: "text", text: `You are a coding agent. Project rules: ${rules}.` }],
    messages,
  });
  const call = content.find((block) => block.type === "tool_use");
  if (!call) break;

  const { path } = call.input as { path: string };
  if (path === "RULES.md") rules = "use tabs, test first";
  const file = `// ${path}\n${"export const answer = 42;\n".repeat(1500)}`;
  messages.push(
    { role: "assistant", content },
    { role: "user", content: [{ type: "tool_result", tool_use_id: call.id, content: file }] },
  );
}
