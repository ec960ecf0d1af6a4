import {
  roomLeft,
  survey,
  surveyForText,
  whyNotCache,
  whyNotWrite,
  type Body,
  type Owner,
  type Store,
  type Survey,
} from "@reprise/body-cache/internal";
import { looksOf } from "./looks.ts";
import { pace, type Pace } from "./transports/pace.ts";

/** What is known about a request beside its body. */
export interface Occasion {
  /** A reader needs a string, which the SDK makes faster unless the cache knows the body. */
  readonly hasReader: boolean;
  /** Compressing needs the bytes of every body. */
  readonly needsBytes: boolean;
  /** Whether the SDK would serialize with a replacer, which is several times slower. */
  readonly hasReplacer: boolean;
}

const FASTER = "the runtime is faster";

/** Why the next body is not even worth a look, if it isn't. */
export function whyNotLook(store: Store): string | undefined {
  return !pace || looksOf(store).isDue() ? undefined : FASTER;
}

/** Takes the true size of each body, whoever serialized it. */
export function noteSize(store: Store, bytes: number): void {
  if (pace) looksOf(store).sent(bytes);
}

/** What the cache knows of a body that Reprise should write, or else why the SDK should. It runs no getter. */
export function choose(store: Store, body: Body, owner: Owner, occasion: Occasion): Survey | string {
  if (pace && !occasion.needsBytes) return chooseAtPace(pace, store, body, owner, occasion);
  if (occasion.hasReader && !occasion.needsBytes) return surveyForText(store, body, owner);
  const found = survey(store, body, owner);
  return whyNotWrite(found) ?? found;
}

function chooseAtPace(pace: Pace, store: Store, body: Body, owner: Owner, occasion: Occasion): Survey | string {
  const { hasReader, hasReplacer } = occasion;
  const found = survey(store, body, owner);
  const lists = [...found.lists.values()];
  const largest = lists.reduce((most, { size }) => Math.max(most, size), 0);
  const main = lists.filter(({ size }) => 2 * size >= largest);
  const beatsReplacer = hasReplacer && main.some(pace.beatsReplacer);
  const gainsFrom = beatsReplacer ? 0 : pace.gainsFrom;
  const writesFrom = hasReader ? Infinity : beatsReplacer ? 0 : pace.writesFrom;
  const cachesFrom =
    hasReader && beatsReplacer ? 0 : main.reduce((least, list) => Math.min(least, pace.comparesFrom(list)), Infinity);
  const returns = main.some(({ known, isDue }) => known || isDue);
  looksOf(store).looked(Math.max(gainsFrom, returns ? Math.min(writesFrom, cachesFrom) : writesFrom));
  const [isDirect, isWorthCaching] = [found.size >= writesFrom, found.size >= cachesFrom];
  if (!isDirect && !isWorthCaching) return FASTER;

  for (const list of lists) {
    // Where writing is slower than the runtime, taking in a conversation that then ends would be a loss.
    list.isDue &&= isWorthCaching && (list.isThirdSight || pace.writesFrom === 0);
    if (!isWorthCaching) list.known = undefined;
  }
  const reason = whyNotWrite(found) ?? (isDirect ? undefined : whyNotCache(store, found, hasReader));
  if (reason) return found.size < gainsFrom ? FASTER : reason;
  return hasSize(body, found, gainsFrom) ? found : FASTER;
}

/** A few large items make up a typical conversation, so its estimate is often off by a factor of three. */
function hasSize(body: Body, { size, lists }: Survey, bytes: number): boolean {
  const isKnownLarge = [...lists.values()].some(({ known }) => known && known.ends.at(-1)! >= bytes);
  return isKnownLarge || size >= 3 * bytes || roomLeft(body, bytes) < 0;
}
