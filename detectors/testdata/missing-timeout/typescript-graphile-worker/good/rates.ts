import type { JobHelpers } from "graphile-worker";

export default async function refreshRates(payload: unknown, helpers: JobHelpers) {
  const reply = await fetch("https://rates.example.com/latest", { signal: AbortSignal.timeout(10_000) });
  if (!reply.ok) throw new Error(`rates: ${reply.status}`);
  console.log(await reply.json());
}
