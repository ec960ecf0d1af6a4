// What the tests of `reprise serve` share. It is no part of the build.
import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { once } from "node:events";
import type { Place } from "../fixture.ts";

interface Serving {
  child: ChildProcessWithoutNullStreams;
  url: string;
  token: string;
  api: (method: string, path: string, body?: unknown) => Promise<Response>;
}

export async function startServe(place: Place, flags: string[] = [], more = {}): Promise<Serving> {
  const child = place.start(["serve", ...flags], { more });
  await once(child.stdout, "readable");
  const { url, token } = JSON.parse(String(child.stdout.read())) as Serving;
  const api: Serving["api"] = (method, path, body) =>
    fetch(url + path, {
      method,
      headers: { authorization: `Bearer ${token}` },
      body: typeof body === "string" ? body : JSON.stringify(body),
    });
  return { child, url, token, api };
}
