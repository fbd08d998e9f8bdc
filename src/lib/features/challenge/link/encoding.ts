import { fnv1a } from '$lib/rules/hash';
import { cleanName, isBlank } from '$lib/rules/players/names';

// What both versions of the link are spelt with.

/** It catches accidents, not forgery. */
export const checkOf = (text: string): string => fnv1a(text).toString(16).padStart(8, '0');

export const toBase64Url = (bytes: readonly number[]): string =>
  btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');

/** Empty if the text is not base64url. */
export function fromBase64Url(text: string): number[] {
  try {
    const letters = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
    return Array.from(letters, (letter) => letter.charCodeAt(0));
  } catch {
    return [];
  }
}

/** Undefined if the bytes are no text, or a blank one. */
export function nameIn(bytes: readonly number[]): string | undefined {
  try {
    const name = cleanName(new TextDecoder('utf-8', { fatal: true }).decode(new Uint8Array(bytes)));
    return isBlank(name) ? undefined : name;
  } catch {
    return undefined;
  }
}
