/** FNV-1a by 32-bit words, with a rotation so that high bits reach low ones. SHA-256 would be a fifth of a start. */
export function checksum(words) {
  let sum = words.length;
  for (let i = 0; i < words.length; i++) sum = Math.imul(((sum << 5) | (sum >>> 27)) ^ words[i], 0x01000193);
  return sum;
}
