import { PrismaClient } from '@prisma/client';
const prisma = new PrismaClient();
export async function removeAll(ids) {
  await Promise.all(ids.map((id) => prisma.order.delete({ where: { id } })));
  return { ok: true };
}
