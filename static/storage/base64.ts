// Bytes as text, for a backup and for the engine.

const PIECE = 3 * 8192; // a multiple of three, so that the pieces join up

export function toBase64(bytes: Uint8Array | Uint8ClampedArray): string {
  const pieces = [];
  for (let at = 0; at < bytes.length; at += PIECE)
    pieces.push(btoa(String.fromCharCode(...bytes.subarray(at, at + PIECE))));
  return pieces.join("");
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}
