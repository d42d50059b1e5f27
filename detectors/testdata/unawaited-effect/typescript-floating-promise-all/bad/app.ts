import { PrismaClient } from '@prisma/client';
const prisma = new PrismaClient();
export async function removeAll(ids) {
  Promise.all(ids.map((id) => prisma.order.delete({ where: { id } }))); // want unawaited-effect
  return { ok: true };
}
