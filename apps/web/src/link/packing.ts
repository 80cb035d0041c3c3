import { deflateSync, inflateSync } from "fflate";

const CHUNK = 0x4000;

/** Bytes, deflated and then written in base64url. */
export function pack(bytes: Uint8Array): string {
  const deflated = deflateSync(bytes);
  let binary = "";
  for (let at = 0; at < deflated.length; at += CHUNK)
    binary += String.fromCharCode(...deflated.subarray(at, at + CHUNK));
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The bytes that were given to {@link pack}. */
export function unpack(text: string): Uint8Array {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return inflateSync(Uint8Array.from(binary, (character) => character.charCodeAt(0)));
}

/** The 32-bit FNV-1a hash of ASCII text, in base 36. */
export function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}
