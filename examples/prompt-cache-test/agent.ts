// A small agent that knows nothing of Reprise. Set SHOW_STEP=1 to give it a costly habit: a counter in its system prompt.
import { fileURLToPath } from "node:url";
import Anthropic from "@anthropic-ai/sdk";

const TIMETABLES: Record<string, string> = { train: "Last train: 20:40.", ferry: "Last ferry: 21:05." };
const timetable: Anthropic.Tool = {
  name: "timetable",
  input_schema: { type: "object", properties: { line: { enum: Object.keys(TIMETABLES) } } },
};

export async function runAgent(client: Anthropic, showStep = false): Promise<string> {
  const today = new Date().toDateString();
  const messages: Anthropic.MessageParam[] = [{ role: "user", content: "Does the last train meet the ferry?" }];
  for (let step = 1; ; step++) {
    const { content } = await client.messages.create({
      model: "claude-sonnet-4-5",
      max_tokens: 1024,
      cache_control: { type: "ephemeral" },
      tools: [timetable],
      system: `You plan journeys. Today is ${today}.${showStep ? ` This is step ${step}.` : ""}`,
      messages,
    });
    const call = content.find((block) => block.type === "tool_use");
    if (!call) return content.map((block) => (block.type === "text" ? block.text : "")).join("");

    const result = TIMETABLES[(call.input as { line: string }).line] ?? "There is no such line.";
    messages.push(
      { role: "assistant", content },
      { role: "user", content: [{ type: "tool_result", tool_use_id: call.id, content: result }] },
    );
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  console.log(await runAgent(new Anthropic(), process.env.SHOW_STEP === "1"));
}
