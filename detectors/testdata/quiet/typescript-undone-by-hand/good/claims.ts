import { PrismaClient } from "@prisma/client";

const prisma = new PrismaClient();

export async function file(title: string, amount: number) {
  const claim = await prisma.claim.create({ data: { title } });
  try {
    await prisma.claimItem.create({ data: { claimId: claim.id, amount } });
  } catch (error) {
    await prisma.claim.delete({ where: { id: claim.id } });
    throw error;
  }
}
