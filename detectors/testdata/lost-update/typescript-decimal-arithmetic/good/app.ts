import { PrismaClient } from '@prisma/client';
const prisma = new PrismaClient();
export async function debit(id, amount) {
  const account = await prisma.account.findUniqueOrThrow({ where: { id } });
  await prisma.account.update({ where: { id }, data: { balance: { decrement: amount } } });
}
