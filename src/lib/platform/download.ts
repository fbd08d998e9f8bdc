import { isInstalled, isIos } from './install';

/** In an installed iOS app a download saves nothing, or traps the player in a preview. */
export const canDownload = (): boolean => !(isIos() && isInstalled());

/** Hands a file to the browser's downloads. */
export function download(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  // Safari asks first, and reads the file only after the answer.
  setTimeout(() => URL.revokeObjectURL(link.href), 600_000);
}
