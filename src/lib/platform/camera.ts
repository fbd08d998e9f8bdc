export type CameraFailure = 'refused' | 'absent' | 'insecure' | 'failed';

/** Often enough to catch a code that is shown for a second, and seldom enough to stay cool. */
const LOOK_EVERY_MS = 120;

function failureOf(error: unknown): CameraFailure {
  const name = (error as Error | null)?.name;
  if (name === 'NotAllowedError' || name === 'SecurityError') return 'refused';
  return name === 'NotFoundError' || name === 'NotSupportedError' ? 'absent' : 'failed';
}

async function scan(
  video: HTMLVideoElement,
  signal: AbortSignal,
  onread: (text: string) => Promise<void>,
): Promise<void> {
  const { decodeQR } = await import('qr/decode.js');
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d', { willReadFrequently: true });
  const look = (): string | undefined => {
    if (!context || !video.videoWidth) return undefined;
    // Only the square in the middle is on show, so that is where the code is held.
    const { videoWidth, videoHeight } = video;
    const side = Math.min(videoWidth, videoHeight);
    canvas.width = canvas.height = side;
    context.drawImage(
      video,
      Math.round((side - videoWidth) / 2),
      Math.round((side - videoHeight) / 2),
    );
    try {
      return decodeQR(context.getImageData(0, 0, canvas.width, canvas.height));
    } catch {
      // It throws when the picture holds no code.
      return undefined;
    }
  };
  let last: string | undefined;
  while (!signal.aborted) {
    const text = look();
    if (text && text !== last) await onread((last = text));
    await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
  }
}

/** The camera after the one in use. Some phones first pick a lens that cannot focus near. */
async function cameraAfter(stream: MediaStream): Promise<string | undefined> {
  const devices = await navigator.mediaDevices.enumerateDevices().catch(() => []);
  const ids = devices.filter(({ kind }) => kind === 'videoinput').map(({ deviceId }) => deviceId);
  const inUse = stream.getVideoTracks()[0]?.getSettings().deviceId ?? '';
  return ids.length > 1 ? ids[(ids.indexOf(inUse) + 1) % ids.length] : undefined;
}

interface Scanning {
  /** Its id. Without one, the phone picks a back camera. */
  readonly camera?: string;
  readonly onread: (text: string) => Promise<void>;
  /** Is told of another camera to try, if there is one. */
  readonly onother: (camera: string | undefined) => void;
}

/**
 * Shows a camera in `video`, and reports each new QR code in view, until `signal` aborts or
 * something fails. Either way the camera is then off.
 */
export async function scanQrCodes(
  video: HTMLVideoElement,
  signal: AbortSignal,
  { camera, onread, onother }: Scanning,
): Promise<CameraFailure | undefined> {
  if (!navigator.mediaDevices) return isSecureContext ? 'absent' : 'insecure';
  let stream: MediaStream | undefined;
  const stop = (): void => stream?.getTracks().forEach((track) => track.stop());
  signal.addEventListener('abort', stop);
  try {
    stream = await navigator.mediaDevices.getUserMedia({
      video: {
        ...(camera ? { deviceId: { exact: camera } } : { facingMode: 'environment' }),
        width: { ideal: 1920 },
        height: { ideal: 1440 },
      },
    });
    if (signal.aborted) return undefined;
    video.srcObject = stream;
    await video.play();
    onother(await cameraAfter(stream));
    await scan(video, signal, onread);
    return undefined;
  } catch (error) {
    return signal.aborted ? undefined : failureOf(error);
  } finally {
    stop();
  }
}
