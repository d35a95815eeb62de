import type { OnBytes } from '../place.ts';

/** A download fails when nothing has arrived for this long. */
const STALL_MS = 60_000;
const MAX_FILE_BYTES = 512 * 1024 * 1024;

export async function download(url: string, onProgress: OnBytes): Promise<Uint8Array<ArrayBuffer>> {
  const controller = new AbortController();
  const giveUpLater = (): ReturnType<typeof setTimeout> =>
    setTimeout(() => controller.abort(new Error(`nothing arrived for ${STALL_MS / 1000} s`)), STALL_MS);
  let timer = giveUpLater();
  try {
    const { ok, status, headers, body } = await fetch(url, { signal: controller.signal });
    if (!ok || !body) throw new Error(`the server answered ${status}`);
    const totalBytes = headers.has('content-encoding') ? undefined : Number(headers.get('content-length')) || undefined;
    let loadedBytes = 0;
    const counting = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        clearTimeout(timer);
        timer = giveUpLater();
        loadedBytes += chunk.length;
        if (loadedBytes > MAX_FILE_BYTES) throw new Error(`it is larger than ${MAX_FILE_BYTES} bytes`);
        onProgress(loadedBytes, totalBytes);
        stream.enqueue(chunk);
      },
    });
    const bytes = new Uint8Array(await new Response(body.pipeThrough(counting)).arrayBuffer());
    if (totalBytes === undefined) onProgress(bytes.length, bytes.length);
    return bytes;
  } finally {
    clearTimeout(timer);
  }
}

export async function sha256(bytes: Uint8Array): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes as BufferSource));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export function urlIn(folder: string | URL, file: string): string {
  return `${String(folder).replace(/\/$/, '')}/${encodeURIComponent(file)}`;
}
