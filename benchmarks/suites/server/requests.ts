import http, { type IncomingHttpHeaders } from "node:http";
import { buffer } from "node:stream/consumers";
import type { ChatMessage } from "@reprise/mock-provider";

const agent = new http.Agent({ keepAlive: true });

/** The bodies that an agent sends as its conversation grows: one before each model message. They share their bytes. */
export function growingBodies(messages: readonly ChatMessage[], model = "m"): Buffer[][] {
  const head = `{"model":"${model}","messages":[`;
  const texts = messages.map((message) => JSON.stringify(message));
  const whole = Buffer.from(head + texts.join(","));
  const tail = Buffer.from("]}");
  let end = head.length - 1;
  return texts.flatMap((text, index) => {
    end += Buffer.byteLength(text) + 1;
    return (messages[index + 1]?.role ?? "assistant") === "assistant" ? [[whole.subarray(0, end), tail]] : [];
  });
}

/** Posts ready bytes to Chat Completions. */
export function post(
  baseURL: string,
  parts: readonly Buffer[],
  extraHeaders?: Record<string, string>,
): Promise<{ headers: IncomingHttpHeaders; body: Buffer }> {
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  // With a key, the server also looks for it in what it records.
  const authorization = "Bearer sk-made-up-0123456789abcdefghijklmnopqrstuvwxyz";
  const headers = { authorization, "content-type": "application/json", "content-length": length, ...extraHeaders };
  return new Promise((resolve, reject) => {
    const req = http.request(`${baseURL}/chat/completions`, { method: "POST", agent, headers }, (answer) => {
      if (answer.statusCode !== 200) reject(new Error(`Expected status 200, got ${answer.statusCode}`));
      buffer(answer).then((body) => resolve({ headers: answer.headers, body }), reject);
    });
    req.on("error", reject).cork();
    for (const part of parts) req.write(part);
    req.end();
  });
}
