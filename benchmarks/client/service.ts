// The requests of a service: many conversations, each loaded anew for every turn, met in random order.
import { setImmediate } from "node:timers/promises";
import type { ChatMessage } from "@reprise/mock-provider";
import { bodyOf, type ApiDriver, type Body, type Client } from "./apis.ts";
import { costPerCall } from "./cost.ts";

export interface Service {
  conversations: number;
  /** The least and the most bytes that a conversation starts with. */
  bytes: readonly [number, number];
  /** How many requests each conversation makes, on average. */
  turns: number;
}

/** One request. Calling it parses the body, as loading it from a database would. */
export type ServiceTurn = () => Body;

/** Makes conversations of these messages. Each starts at another place, and marks every text and id as its own. */
export function serviceTurns(api: ApiDriver, messages: readonly ChatMessage[], service: Service): ServiceTurn[] {
  let state = 1;
  const random = (): number => (state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32;
  const MARK = "#conversation#";
  const lines = api
    .convert(messages.map((one) => (typeof one.content === "string" ? { ...one, content: MARK + one.content } : one)))
    .map((item) =>
      JSON.stringify(item)
        .replace(/"(tool_call_|tool_use_)?id":"/g, `$&${MARK}`)
        .split(MARK),
    );
  const meanBytes = lines.flat().join("").length / lines.length;
  const [least, most] = service.bytes;
  const conversations = Array.from({ length: service.conversations }, (_, id) => ({
    id,
    first: Math.floor(random() * lines.length),
    length: Math.ceil((least + random() * (most - least)) / meanBytes),
  }));
  return Array.from({ length: service.conversations * service.turns }, () => {
    const conversation = conversations[Math.floor(random() * conversations.length)]!;
    const { id, first } = conversation;
    const length = (conversation.length += 2);
    return () => {
      const items = Array.from({ length }, (_, at) => lines[(first + at) % lines.length]!.join(`${id}.${at}_`));
      return bodyOf(api, JSON.parse(`[${items.join()}]`) as unknown[]);
    };
  });
}

/**
 * Each client's mean CPU for a call, without the parsing, from an empty cache on. The clients take turns in blocks, which
 * are long enough for each to pay for collecting its own garbage.
 */
export async function serviceCpu<Name extends string>(
  api: ApiDriver,
  clients: Record<Name, Client>,
  turns: readonly ServiceTurn[],
  send: (name: Name, body: Body) => unknown = (name, body) => api.create(clients[name], body),
): Promise<Record<Name, number>> {
  const names = Object.keys(clients) as Name[];
  const cpu = Object.fromEntries(names.map((name) => [name, 0])) as Record<Name, number>;
  const block = Math.ceil(turns.length / 6);
  for (let start = 0; start < turns.length; start += block) {
    for (const name of start % (2 * block) === 0 ? names : names.toReversed()) {
      for (const turn of turns.slice(start, start + block)) {
        const loaded = turn();
        // Engines collect in a task of its own, which would otherwise put the parser's garbage on the call's bill.
        // That task may come only after the first of these.
        await setImmediate();
        await setImmediate();
        cpu[name] += (await costPerCall([loaded], (body) => send(name, body))).cpuMs / turns.length;
      }
    }
  }
  return cpu;
}
