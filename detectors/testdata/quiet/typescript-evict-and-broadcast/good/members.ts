import Redis from "ioredis";
import { PrismaClient } from "@prisma/client";

const redis = new Redis();
const prisma = new PrismaClient();

export async function rename(id: string, name: string) {
  await prisma.member.update({ where: { id }, data: { name } });
  redis.del(`member:${id}`);
}

export function announce(text: string) {
  redis.publish("lobby", text);
}
