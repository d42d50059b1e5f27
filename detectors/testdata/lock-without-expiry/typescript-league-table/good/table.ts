import { Redis } from "@upstash/redis";

const store = Redis.fromEnv();

export async function rebuildTable(league: string, rebuild: () => Promise<void>) {
  const locked = await store.set(`lock:table:${league}`, "1", { nx: true, ex: 60 });
  if (!locked) return;
  await rebuild();
}
