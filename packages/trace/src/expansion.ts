export const MAX_LIST_ITEMS = 10_000_000;
const ITEMS_PER_CHARACTER = 256;
const MAX_TURN_CHARACTERS = 256 * 1024 * 1024;

/**
 * Limits how much a file may stand for. Copies can double a list on every line, so a small damaged file could otherwise
 * ask for any amount of memory and time. The reader refuses a line that passes a limit. The writer keeps the same
 * count, and writes a list out in full where copying it would pass one.
 */
export class Expansion {
  #fileCharacters = 0;
  #items = 0;
  #turnCharacters = 0;

  /** Counts a line's own length. The lists that are added from now on belong to a new turn. */
  addLine(characters: number): void {
    this.#fileCharacters += characters;
    this.#turnCharacters = 0;
  }

  /** Counts a list's items. False if the lists of all turns together now have too many. */
  addItems(count: number): boolean {
    this.#items += count;
    return this.#items <= MAX_LIST_ITEMS + ITEMS_PER_CHARACTER * this.#fileCharacters;
  }

  /** Counts the length of a list's JSON. False if this turn's lists together are now too long. */
  addCharacters(count: number): boolean {
    this.#turnCharacters += count;
    return this.#turnCharacters <= MAX_TURN_CHARACTERS + this.#fileCharacters;
  }
}
