// The three large files of a start: fetched with a byte count, and kept for the offline cache.

const kept = new Map();

async function count(response, file, onBytes) {
  const reader = response.body.getReader();
  const chunks = [];
  for (let read; !(read = await reader.read()).done; ) {
    chunks.push(read.value);
    onBytes(read.value.length);
  }
  const size = chunks.reduce((sum, chunk) => sum + chunk.length, 0);
  if (size !== file.size) throw new Error(`${file.url} has ${size} bytes instead of ${file.size}.`);
  kept.set(file.url, { chunks, type: response.headers.get("Content-Type") });
}

/** Fetches `{url, size}`. The response comes as soon as it starts, so it can be compiled while it arrives. */
export async function download(file, { cache, onBytes, onError }) {
  const response = await fetch(file.url, { cache });
  if (!response.ok) throw new Error(`${file.url} answered with status ${response.status}.`);
  if (response.headers.has("Knell-Cached")) onBytes(file.size); // from the offline cache: nothing to wait for
  else count(response.clone(), file, onBytes).catch(onError);
  return response;
}

/**
 * Chromium stores optimised code with the offline copy only if it was compiled from there, and it never compiles the
 * same bytes twice. So an empty section is added to an interpreter that came from the network.
 */
export function compile(response) {
  if (response.headers.has("Knell-Cached")) return WebAssembly.compileStreaming(response);
  const setApart = new TransformStream({ flush: (stream) => stream.enqueue(Uint8Array.of(0, 1, 0)) });
  return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(setApart), response));
}

/** Archives are gzipped by the build, since hosts compress only the types that they know. */
export function inflate(response) {
  return new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** Gives up what this start downloaded, as `[url, response]` pairs. */
export function takeDownloads() {
  const taken = [...kept].map(([url, { chunks, type }]) => [
    url,
    new Response(new Blob(chunks), { headers: { "Content-Type": type, "Knell-Cached": "1" } }),
  ]);
  kept.clear();
  return taken;
}
