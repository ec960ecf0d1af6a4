import { createHash } from "node:crypto";
import { createBodyCache } from "@reprise/body-cache";
import {
  startMockProvider,
  type MockProvider,
  type MockProviderOptions,
  type MockRequest,
  type Respond,
} from "@reprise/mock-provider";
import { expect, onTestFinished } from "vitest";
import { adaptClient } from "../any-client.ts";
import type { AdapterOptions, RequestReport } from "../options.ts";
import type { SdkClient } from "../sdk.ts";
import type { Fields, Target } from "./targets.ts";

/** What a scenario works with. It runs twice, and can't tell which of the two clients it has. */
export interface Stage {
  readonly client: SdkClient;
  readonly mock: MockProvider;
  readonly send: (body: unknown, options?: Fields) => Promise<unknown>;
  /** Sends a body until the cache holds it, and returns it. Reports up to here don't count. */
  readonly warm: (body?: Fields) => Promise<Fields>;
}

export interface Setup {
  /** How each attempt must have been sent, as `wayOf` puts it. One string stands for all, of which there must be some. */
  sent: string | string[] | ((ways: string[]) => void);
  client?: Fields | ((url: string) => Fields);
  mock?: MockProviderOptions;
  adapter?: AdapterOptions;
  /** What to compare of the requests. Default: all of each, in the order of their arrival. */
  wire?: (requests: MockRequest[]) => unknown;
}

/** The adapted client's run, from its last warming on. */
export interface Outcome<Result> {
  result: Result;
  requests: MockRequest[];
  reports: RequestReport[];
}

/** `"bytes"`, or such as `"stock: small body"`. */
export function wayOf({ sent, reason }: RequestReport): string {
  return reason === undefined ? sent : `${sent}: ${reason}`;
}

/** A request with its body as a digest, since a diff of megabytes helps nobody. */
export function wireOf({ method, url, rawHeaders, body }: MockRequest): Fields {
  return { method, url, rawHeaders, length: body.length, sha256: createHash("sha256").update(body).digest("hex") };
}

export async function startMock(options?: MockProviderOptions): Promise<MockProvider> {
  const mock = await startMockProvider(options);
  onTestFinished(() => mock.close());
  return mock;
}

/**
 * Runs a scenario with a plain client and with an adapted one. The provider must receive the same requests, the
 * scenario must return the same result, and the adapted client must have taken the stated way.
 */
export async function differential<Result>(
  target: Target,
  setup: Setup,
  scenario: (stage: Stage) => Promise<Result>,
): Promise<Outcome<Result>> {
  // One mock serves both, so that even the `Host` header is equal.
  const mock = await startMock(setup.mock);
  const { wire = (requests) => requests.map(wireOf) } = setup;

  async function run(adapted: boolean): Promise<Outcome<Result> & { wire: unknown }> {
    const reports: RequestReport[] = [];
    const client = target.connect(mock.url, typeof setup.client === "function" ? setup.client(mock.url) : setup.client);
    const onRequest = (report: RequestReport): unknown => (reports.push(report), setup.adapter?.onRequest?.(report));
    if (adapted) adaptClient(client, { cache: createBodyCache(), ...setup.adapter, onRequest });
    const send: Stage["send"] = (body, options) => target.create(client, body, options);
    let warmed = 0;
    const warm: Stage["warm"] = async (body = target.body()) => {
      await send(body);
      await send(body);
      reports.length = 0;
      warmed = mock.requests.length;
      return body;
    };
    mock.respond = setup.mock?.respond;
    mock.beforeBody = setup.mock?.beforeBody;
    const result = await scenario({ client, mock, send, warm });
    const requests = mock.requests.splice(0);
    return { result, reports, requests: requests.slice(warmed), wire: wire(requests) };
  }

  const plain = await run(false);
  const adapted = await run(true);
  expect(adapted.wire).toEqual(plain.wire);
  expect(adapted.result).toStrictEqual(plain.result);
  const ways = adapted.reports.map(wayOf);
  if (typeof setup.sent === "function") setup.sent(ways);
  else expect(Array.isArray(setup.sent) ? ways : [...new Set(ways)]).toEqual([setup.sent].flat());
  return adapted;
}

/** All that a caller could tell one error from another by. Fails where there is no error. */
export async function failureOf(promise: Promise<unknown>): Promise<Fields> {
  return promise.then(() => expect.unreachable("Expected a rejection"), describeError);
}

export function describeError(error: unknown): Fields {
  const { constructor, message, status, code, cause, error: body } = Object(error) as Fields & Error;
  return { class: constructor.name, message, status, code, body, cause: cause && describeError(cause) };
}

/** Answers the next requests in turn, and all later ones as by default. */
export function inTurn(...answers: Respond[]): Respond {
  return (request, res) => answers.shift()?.(request, res);
}

/** An error that the SDKs, where they retry it, retry at once. */
export function status(code: number, headers: Record<string, string> = {}): Respond {
  return (_request, res) => {
    res.writeHead(code, { "content-type": "application/json", "retry-after-ms": "1", ...headers });
    res.end(JSON.stringify({ type: "error", error: { type: "mock_error", message: `Status ${code}` } }));
  };
}
