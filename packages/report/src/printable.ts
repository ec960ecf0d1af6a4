/** Controls, invisible formatting such as a change of direction, line separators and halves of a pair. */
const UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Cs}]/gu;

function escape(character: string): string {
  return character.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** One line of text that a terminal can only show. Inside JSON, the escapes leave the value as it was. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, escape);
}
