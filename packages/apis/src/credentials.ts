// Gateways and hosted tools take credentials in a request's body, under names of their own. No list of places could
// keep up with them. So each API only says which fields are conversation, and all else is searched.
import { isObject, type JsonObject } from "./json.ts";

export const REDACTED = "[redacted]";

/** Where credentials may stand in one API's requests and answers. */
export interface CredentialRules {
  /** The top-level fields that hold what the user, the tools and the model said. They are kept as they are. */
  readonly conversation: readonly string[];
  /** The members of those fields' items that are configuration all the same, such as the tools that an item declares. */
  readonly configurationInItems?: readonly string[];
}

/** These match the end of a name in lower case, from which everything but letters has been dropped. */
const SECRET_NAME =
  /(.key|keyid|token|secrets?|password|passwd|passphrase|credentials?|auth|authconfig|authorization|authentication|bearer|cookies?|headers|connectionstring)$/;
const HARMLESS_NAME = /((cache|idempotency|public)key|(bos|eos|pad|stop|start|end|decoded)token)$/;
/** Below a secret's name, these say what the secret is for. */
const LABEL = /^(type|name|domain)$/;
/** These describe a tool's arguments to the model, and an argument may well be called `password`. */
const SCHEMA = /^(properties|patternProperties|\$defs|definitions|input_examples)$/;

/** The scheme, a user and password, the host, the path, and the query and fragment. */
const URL_PARTS = /^([a-z][\w+.-]{1,15}:\/\/)([^\s/?#]*@)?([^\s/?#@]*)(\/[^\s?#]*)?([?#]\S*)?$/i;

function isSecretName(name: string): boolean {
  const letters = name.toLowerCase().replace(/[^a-z]/g, "");
  return SECRET_NAME.test(letters) && !HARMLESS_NAME.test(letters);
}

/** Some hosted MCP servers take their key as a segment of the path. A key is long, and mixes letters with digits. */
function pathWithoutKeys(path: string): string {
  return path.replace(/[\w%=+~-]{20,}/g, (word) => (/\d/.test(word) && /[a-z]/i.test(word) ? REDACTED : word));
}

function textWithoutCredentials(text: string): string {
  if (/^Bearer \S+$/.test(text)) return REDACTED;
  const [, scheme, user, host, path = "", query = ""] = URL_PARTS.exec(text) ?? [];
  if (!scheme) return text;
  return (
    scheme + (user ? `${REDACTED}@` : "") + host + pathWithoutKeys(path) + query.replace(/=[^&#]+/g, `=${REDACTED}`)
  );
}

/** Copies an array or object only if `change` changes one of its members. */
function changeMembers(value: object, change: (member: unknown, name: string) => unknown): unknown {
  if (Array.isArray(value)) {
    const items = value.map((item) => change(item, ""));
    return items.some((item, at) => item !== value[at]) ? items : value;
  }
  const before = Object.entries(value);
  const after = before.map(([name, member]) => [name, change(member, name)] as const);
  return after.some(([, member], at) => member !== before[at]![1]) ? Object.fromEntries(after) : value;
}

function withoutText(value: unknown): unknown {
  if (typeof value === "string") return REDACTED;
  if (typeof value !== "object" || value === null) return value;
  return changeMembers(value, (member, name) => (LABEL.test(name) ? member : withoutText(member)));
}

/**
 * A piece of configuration, such as a tool, with `[redacted]` in place of each credential. `name` is the member that
 * holds it. A value with no credential is returned as it is.
 */
export function withoutCredentials(value: unknown, name = ""): unknown {
  if (typeof value !== "string" && (typeof value !== "object" || value === null)) return value;
  if (name && isSecretName(name)) return withoutText(value);
  if (typeof value === "string") return textWithoutCredentials(value);
  if (SCHEMA.test(name)) return value;
  // An environment is often a list of `{ name, value }`.
  const label = "name" in value && typeof value.name === "string" ? value.name : "";
  return changeMembers(value, (member, key) => withoutCredentials(member, key === "value" ? label : key));
}

/** A top-level field of a request or an answer, or one item of such a field's list, without its credentials. */
export function fieldWithoutCredentials(rules: CredentialRules, field: string, value: unknown): unknown {
  if (!rules.conversation.includes(field)) return withoutCredentials(value, field);
  const ofItem = (item: unknown): unknown =>
    isObject(item) && rules.configurationInItems?.some((name) => name in item)
      ? changeMembers(item, (member, name) =>
          rules.configurationInItems!.includes(name) ? withoutCredentials(member, name) : member,
        )
      : item;
  return Array.isArray(value) ? changeMembers(value, ofItem) : ofItem(value);
}

/** A whole request or answer without its credentials. Every part that holds none stays the same object. */
export function bodyWithoutCredentials(rules: CredentialRules, body: JsonObject): JsonObject {
  return changeMembers(body, (value, field) => fieldWithoutCredentials(rules, field, value)) as JsonObject;
}
