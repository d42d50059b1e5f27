export const maxDuration = 30;

export async function GET() {
  const reply = await fetch("https://rates.example/latest");
  return new Response(null, { status: reply.status });
}
