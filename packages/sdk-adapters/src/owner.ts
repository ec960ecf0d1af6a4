import { ownerOf, type Owner } from "@reprise/body-cache/internal";
import type { AdapterOptions } from "./options.ts";
import type { ClientInternals, RequestOptions } from "./sdk.ts";

/** The owner of a request. Absent if the session function fails: a request whose tenant is unknown shares nothing. */
export function findOwner(session: AdapterOptions["session"], account: string): Owner | undefined {
  try {
    const name: unknown = typeof session === "function" ? session() : session;
    return name === undefined || typeof name === "string" ? ownerOf(name, account) : undefined;
  } catch {
    return undefined;
  }
}

/** Tells apart those who must not share cached content. Where there is no fixed key, what gives the keys stands for it. */
export function accountOf(client: ClientInternals, login: object, request: RequestOptions): string {
  const { baseURL, apiKey, authToken, _options: given } = client;
  const source = typeof given?.apiKey === "function" ? idOf(given.apiKey) : apiKey || authToken ? "" : idOf(login);
  // Behind a gateway, `apiKey` is often a placeholder, and the true key is in one of these.
  const places = [
    given?.defaultHeaders,
    given?.defaultQuery,
    (client.fetchOptions as RequestInit | undefined)?.headers,
    request.headers,
    request.query,
    (request.fetchOptions as RequestInit | undefined)?.headers,
  ];
  return `${baseURL}\n${apiKey}\n${authToken}\n${source}\n${places.map(credentialsIn).join("")}`;
}

/** Gateways have many names for a key. One name too many only keeps requests apart that could have shared. */
const CREDENTIAL_NAME = /auth|(?<!idempotency.)key|token|secret|cookie|^code$/i;

/** The keys among headers or in a query, in any of the forms that `fetch` and the SDKs take. */
export function credentialsIn(headers: unknown): string {
  if (typeof headers !== "object" || headers === null) return "";
  const { values } = headers as { values?: unknown };
  if (values instanceof Headers) return credentialsIn(values);
  let credentials = "";
  for (const [name, value] of Symbol.iterator in headers ? (headers as Iterable<string[]>) : Object.entries(headers)) {
    if (CREDENTIAL_NAME.test(name)) credentials += `${value}\n`;
  }
  return credentials;
}

const ids = new WeakMap<object, number>();
let lastId = 0;

/** A number that stands for something which gives keys, such as a function. */
export function idOf(source: object): number {
  if (!ids.has(source)) ids.set(source, ++lastId);
  return ids.get(source)!;
}
