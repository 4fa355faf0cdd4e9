// Fetches the table reader's parsers, which no start needs. The service worker keeps them for offline use.

/** The bytes of a JSON object that gives each module's source by its path. */
export async function fetchLibraries() {
  const response = await fetch(document.documentElement.dataset.libraries);
  if (!response.ok) throw new Error(`The parsers' download ended with status ${response.status}.`);
  const inflated = response.body.pipeThrough(new DecompressionStream("gzip"));
  return new Response(inflated).arrayBuffer();
}
