/** The world reaches every browser, so a player's token crosses it sealed to that player's key. */

// Not WebCrypto, which a Foundry served over plain HTTP does not have.
import nacl from "tweetnacl";

function hex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function bytes(hex = ""): Uint8Array {
  return Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));
}

export function digest(text: string, length: number): string {
  return hex(nacl.hash(new TextEncoder().encode(text))).slice(0, length);
}

export function newSecretKey(): string {
  return hex(nacl.box.keyPair().secretKey);
}

export function publicKeyOf(secretKey: string): string {
  return hex(nacl.box.keyPair.fromSecretKey(bytes(secretKey)).publicKey);
}

export function isKey(value: unknown): value is string {
  return typeof value === "string" && /^[0-9a-f]{64}$/.test(value);
}

export function seal(text: string, publicKey: string): string {
  const [sender, nonce] = [nacl.box.keyPair(), nacl.randomBytes(nacl.box.nonceLength)];
  const box = nacl.box(new TextEncoder().encode(text), nonce, bytes(publicKey), sender.secretKey);
  return [box, nonce, sender.publicKey].map(hex).join(" ");
}

/** Undefined if it was sealed to another key. */
export function unseal(sealed: string, secretKey: string): string | undefined {
  const [box, nonce, sender] = sealed.split(" ");
  const opened = nacl.box.open(bytes(box), bytes(nonce), bytes(sender), bytes(secretKey));
  return opened ? new TextDecoder().decode(opened) : undefined;
}
