export async function GET(req: Request) {
  const upstream = await fetch(process.env.UPSTREAM, { signal: AbortSignal.timeout(5000) });
  return new Response(upstream.body, upstream); // copies the status
}
