import { PrismaClient } from "@prisma/client";

const prisma = new PrismaClient();

export async function copySlots(from: string, to: string) {
  const slots = await prisma.slot.findMany({ where: { shelfId: from } });
  if (slots.length > 0) {
    await prisma.slot.createMany({ data: slots.map((slot) => ({ shelfId: to, name: slot.name })) });
  }
}
