export async function download(url: string, signal: AbortSignal) {
  const own = new AbortController();
  signal.addEventListener("abort", () => own.abort(), { once: true });
  const reply = await fetch(url, { signal: own.signal });
  if (!reply.ok) {
    throw new Error(`status ${reply.status}`);
  }
  return reply.text();
}
