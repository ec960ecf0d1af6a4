// Each table gives what some input becomes inside a JSON string. Bytes are packed little-endian, first byte lowest.

/** The length given to what a table cannot hold. No two real lengths of a byte add up to it. */
export const NOT_IN_TABLE = 8;

/** An entry for a byte of UTF-8: its escaped bytes, and their count in the top byte. `\u00XX` does not fit. */
function byteEntry(byte: number): number {
  const text = JSON.stringify(String.fromCharCode(byte)).slice(1, -1);
  return text.length > 2 ? NOT_IN_TABLE << 24 : (text.length << 24) | (text.charCodeAt(1) << 8) | text.charCodeAt(0);
}

/** For each pair of UTF-8 bytes, its escaped bytes and how many they are. */
export function fillPairTables(bytes: Int32Array, lengths: Uint8Array): void {
  const entries = Int32Array.from({ length: 256 }, (_, byte) => byteEntry(byte));
  for (let pair = 0; pair < 0x10000; pair++) {
    const first = entries[pair & 0xff]!;
    const second = entries[pair >> 8]!;
    bytes[pair] = (first & 0xffff) | ((second & 0xffff) << (8 * (first >> 24)));
    lengths[pair] = (first >> 24) + (second >> 24);
  }
  // The runtime writes a lone surrogate as EF BF BD, where JSON has an escape. One of these pairs is then looked up.
  lengths[0xbfef] = lengths[0xbdbf] = NOT_IN_TABLE;
}

/** For each UTF-16 code unit, its escaped UTF-8, and its length in the top byte. Surrogates do not fit. */
export function fillUnitTable(table: Int32Array): void {
  for (let unit = 0; unit < 0x80; unit++) table[unit] = byteEntry(unit);
  for (let unit = 0x80; unit < 0x800; unit++) table[unit] = 0x020080c0 | (unit >> 6) | ((unit & 0x3f) << 8);
  for (let unit = 0x800; unit < 0x10000; unit++) {
    table[unit] = 0x038080e0 | (unit >> 12) | (((unit >> 6) & 0x3f) << 8) | ((unit & 0x3f) << 16);
  }
  table.fill(NOT_IN_TABLE << 24, 0xd800, 0xe000);
}
