// The best published alternative: compare each message with a snapshot at its index, and give `fetch` a Blob of parts.
import { matches, snapshot, type Snapshot } from "@reprise/message-snapshot";
import type { ApiDriver, Body, Client } from "./apis.ts";

/** It gets Reprise's own comparer, so that the two differ only in how the bytes reach the socket. */
export function useBlobTechnique(client: Client, { field }: ApiDriver): Client {
  const encoder = new TextEncoder();
  const cached: { snapshot: Snapshot; bytes: Uint8Array<ArrayBuffer> }[] = [];
  const buildBody = ({ options: { body } }: { options: { body: Body } }): object => {
    const parts = (body[field] as unknown[]).map((message, index) => {
      const known = cached[index];
      if (known && matches(known.snapshot, message)) return known.bytes;
      const bytes = encoder.encode((index === 0 ? "" : ",") + JSON.stringify(message));
      cached[index] = { snapshot: snapshot(message), bytes };
      return bytes;
    });
    // The conversation is the last field of the bodies that are measured.
    const head = JSON.stringify({ ...body, [field]: [] }).slice(0, -2);
    return { bodyHeaders: { "content-type": "application/json" }, body: new Blob([head, ...parts, "]}"]) };
  };
  return Object.assign(client, { buildBody });
}
