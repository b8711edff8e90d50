/** The lookup table of the standard CRC-32, which the server computes with zlib. */
const TABLE = Array.from({ length: 256 }, (_, byte) => {
  let value = byte;
  for (let bit = 0; bit < 8; bit++) value = value & 1 ? 0xedb88320 ^ (value >>> 1) : value >>> 1;
  return value;
});

/** The CRC-32 of ASCII text, continued from `before`. */
export function crc32(text: string, before = 0): number {
  let crc = ~before;
  for (let i = 0; i < text.length; i++) {
    crc = (TABLE[(crc ^ text.charCodeAt(i)) & 255] as number) ^ (crc >>> 8);
  }
  return ~crc >>> 0;
}

/**
 * A log's checksum: the CRC-32, in hex, of its entries, each followed by a space. Pass the digest
 * of the log so far as `before` to extend it.
 */
export function digest(entries: readonly string[], before = "00000000"): string {
  const text = entries.map((entry) => `${entry} `).join("");
  return crc32(text, Number.parseInt(before, 16)).toString(16).padStart(8, "0");
}
