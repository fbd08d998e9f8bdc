/** There is no share sheet over plain HTTP, nor in many desktop browsers. */
export const canShare = (data: ShareData): boolean => navigator.canShare?.(data) ?? false;

/** False if the share sheet failed. A player who closes it has not met a failure. */
export async function share(data: ShareData): Promise<boolean> {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    return (error as Error | null)?.name === 'AbortError';
  }
}

/** Copies a field's text. If it cannot, the text is left selected for the player to copy. */
export async function copyFrom(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.focus();
    field.select();
    // Deprecated, but the only way over plain HTTP.
    return document.execCommand('copy');
  }
}
