// What no client can go below: sending bytes that are ready, with no SDK and no serializing.
import { once } from "node:events";
import { Agent, request, type IncomingMessage } from "node:http";
import { text } from "node:stream/consumers";
import { costPerCall, type Cost } from "./cost.ts";

type Send = (url: string, bytes: Uint8Array<ArrayBuffer>) => Promise<unknown>;

const agent = new Agent({ keepAlive: true });

const sendWithHttp: Send = async (url, bytes) => {
  const [response] = await once(request(url, { method: "POST", agent }).end(bytes), "response");
  return text(response as IncomingMessage);
};

const sendWithFetch: Send = async (url, body) => (await fetch(url, { method: "POST", body })).text();

/** The cost of sending bodies of these sizes by the cheaper way: `node:http` on Node, often `fetch` elsewhere. */
export async function floorCost(url: string, sizes: readonly number[]): Promise<Cost> {
  const bytes = new Uint8Array(Math.max(...sizes)).fill(32);
  const costs: Cost[] = [];
  for (const send of [sendWithHttp, sendWithFetch]) {
    costs.push(await costPerCall(sizes, (size) => send(url, bytes.subarray(0, size))));
  }
  return costs.reduce((best, cost) => (cost.cpuMs < best.cpuMs ? cost : best));
}
