import { APIS, type ApiName, type JsonObject } from "@reprise/apis";
import type { Usage } from "@reprise/usage-shape";

/** A model call that was answered, as the server and `readTrace` give it. It must not be changed afterwards. */
export interface RecordedTurn {
  readonly api: ApiName;
  readonly request: JsonObject;
  readonly response: JsonObject;
  /** The model that was asked for. Without it, the request's own is taken. */
  readonly model?: string;
  /** The origin that answered. */
  readonly upstream?: string;
  readonly usage?: Readonly<Usage>;
  /** The answer did not state all of its usage. */
  readonly unmetered?: boolean;
  readonly incomplete?: boolean;
  /** The answer came from a recording, and cost nothing. */
  readonly replayed?: boolean;
  /** In milliseconds since 1970. */
  readonly startedAt: number;
  readonly durationMs: number;
}

/** A model call that failed, or a request that was no model call, such as one for embeddings. */
export interface RecordedCall {
  readonly path: string;
  readonly status?: number;
  readonly failed: boolean;
  readonly model?: string;
  readonly upstream?: string;
  readonly usage?: Readonly<Usage>;
  /** The call was paid for, but stated no usage. */
  readonly unmetered?: boolean;
  readonly startedAt: number;
  readonly durationMs: number;
}

export const NO_MODEL = "(no model)";

/** The name under which a report shows a turn's model. */
export function modelOf({ api, model, request, response }: RecordedTurn): string {
  return model || APIS[api].modelOf(request) || APIS[api].answeredBy(response) || NO_MODEL;
}

/** The messages of a request, or whatever else its API calls the items of a conversation. */
export function itemsOf({ api, request }: RecordedTurn): readonly unknown[] {
  const items = APIS[api].itemsOf?.(request) ?? request[APIS[api].conversationField];
  return Array.isArray(items) ? items : [];
}
