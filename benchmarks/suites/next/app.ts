// A Next.js application in a folder of its own, built for production.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import process from "node:process";

const PACKAGES = ["next@16.5.3", "react@19", "react-dom@19", "openai@7.83.0", "ai@7.1.21", "@ai-sdk/anthropic@4.0.129"];

/** Next.js is large, so it is installed only for this suite, and is kept between runs. */
const folder = join(tmpdir(), "reprise-bench-next-16.5.3");
const next = join(folder, "node_modules/next/dist/bin/next");
const env = { PATH: process.env.PATH, NEXT_TELEMETRY_DISABLED: "1" };

/** The one line of the docs, behind a switch, so that one build serves both sides. */
const INSTRUMENTATION = `
import { installDirectFetch } from "@reprise/interceptor";
export const register = () => process.env.INSTALL && installDirectFetch();
`;

/** Each call of the route is one turn of a conversation that stays in memory. It answers with the process's CPU time. */
const ROUTE = `
import { createAnthropic } from "@ai-sdk/anthropic";
import { generateText } from "ai";
import OpenAI from "openai";
import { intercept } from "@reprise/interceptor";

let messages;

export async function PUT(request) {
  messages = await request.json();
  return new Response();
}

export async function POST(request) {
  const { sdk, origin } = await request.json();
  const settings = { baseURL: origin + "/v1", apiKey: "none" };
  let sent;
  const equip = (client) => (process.env.INTERCEPT ? intercept(client, { onRequest: (report) => (sent = report.sent) }) : client);
  messages.push({ role: "assistant", content: "Step " + messages.length }, { role: "user", content: "Go on." });
  const text =
    sdk === "openai"
      ? (await equip(new OpenAI(settings)).chat.completions.create({ model: "mock", messages })).choices[0].message.content
      : (await generateText({
          model: equip(createAnthropic(settings)("claude-sonnet-4-5")),
          messages,
          abortSignal: sdk === "ai" ? request.signal : undefined,
        })).text;
  const { user, system } = process.cpuUsage();
  return Response.json({ text, sent, cpuMs: (user + system) / 1000, isPatched: fetch.__nextPatched });
}
`;

/** Puts a built package, and those that it needs, where an install would. Next.js does not follow links out of its folder. */
function copyPackage(name: string): void {
  const from = join(import.meta.dirname, "../../../packages", basename(name));
  const to = join(folder, "node_modules", name);
  rmSync(to, { recursive: true, force: true });
  for (const entry of ["package.json", "dist"]) cpSync(join(from, entry), join(to, entry), { recursive: true });
  const { dependencies = {} } = JSON.parse(readFileSync(join(from, "package.json"), "utf8"));
  for (const needed of Object.keys(dependencies)) if (needed.startsWith("@reprise/")) copyPackage(needed);
}

export function buildApp(): void {
  mkdirSync(join(folder, "app"), { recursive: true });
  if (!existsSync(next)) {
    writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
    execFileSync("npm", ["install", "--loglevel=error", "--no-audit", "--no-fund", "--ignore-scripts", ...PACKAGES], {
      cwd: folder,
    });
  }
  copyPackage("@reprise/interceptor");
  writeFileSync(join(folder, "instrumentation.js"), INSTRUMENTATION);
  writeFileSync(join(folder, "app/route.js"), ROUTE);
  execFileSync(process.execPath, [next, "build"], { cwd: folder, env });
}

export interface App {
  readonly url: string;
  stop(): Promise<unknown>;
}

export async function startApp(switches: { INTERCEPT?: "1"; INSTALL?: "1" }): Promise<App> {
  const child = spawn(process.execPath, [next, "start", "--hostname", "127.0.0.1", "--port", "0"], {
    cwd: folder,
    env: { ...env, ...switches },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  for await (const output of child.stdout.iterator({ destroyOnReturn: false })) {
    const url = /http:\/\/127\.0\.0\.1:\d+/.exec(String(output))?.[0];
    if (url) return { url, stop: () => (child.kill(), exited) };
  }
  throw new Error("Next.js ended before it listened.");
}
