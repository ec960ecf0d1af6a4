import { createBodyCache, intercept } from "@reprise/interceptor";
import { habitBodies, habits, startMockProvider } from "@reprise/mock-provider";
import { startServer } from "@reprise/server";
import Anthropic from "@anthropic-ai/sdk";
import { expect, onTestFinished, test } from "vitest";

test("the server reads what a compressing client sends", async () => {
  const [mock, server] = [await startMockProvider(), await startServer()];
  onTestFinished(() => Promise.all([server.close(), mock.close()]));
  const session = server.open({ upstream: { anthropic: { baseURL: mock.url } } });
  const reports = [];
  const client = intercept(new Anthropic({ baseURL: session.env.ANTHROPIC_BASE_URL, apiKey: "made-up" }), {
    cache: createBodyCache(),
    compress: true,
    onRequest: (report) => reports.push(report),
  });
  const bodies = habitBodies(habits["moving cache markers"], { messages: 60, bytes: 400_000 }, 6);
  for (const body of bodies) await client.messages.create(body);
  expect(session.turns.map(({ request }) => request)).toEqual(bodies);
  expect(reports.map(({ wireBytes, byteLength }) => wireBytes < byteLength / 2)).toEqual(Array(6).fill(true));
});
