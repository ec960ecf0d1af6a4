// A CRC is the remainder of a polynomial division. So the CRC of two pieces in a row is that of the first, times x to the
// power of the second's bits, plus that of the second. The pieces' bytes are not needed for it.

/** CRC-32's polynomial. As in gzip, the highest bit of a number stands for x⁰. */
const POLYNOMIAL = 0xedb88320;

export function multiply(a: number, b: number): number {
  let product = 0;
  for (; a !== 0; a <<= 1) {
    product ^= b & (a >> 31);
    b = (b >>> 1) ^ (POLYNOMIAL & -(b & 1));
  }
  return product;
}

/** What a CRC is multiplied by when this many bytes follow. */
export function shiftBy(bytes: number): number {
  let power = 1 << 31;
  for (let square = 1 << 23; bytes > 0; bytes >>>= 1, square = multiply(square, square)) {
    if (bytes & 1) power = multiply(power, square);
  }
  return power;
}
