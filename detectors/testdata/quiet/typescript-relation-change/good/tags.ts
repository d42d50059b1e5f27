import { PrismaClient } from "@prisma/client";

const prisma = new PrismaClient();

export async function retag(id: string, wanted: string[]) {
  const profile = await prisma.profile.findUnique({ where: { id }, include: { tags: true } });
  const stale = profile.tags.filter((tag) => !wanted.includes(tag.id));
  await prisma.profile.update({
    where: { id },
    data: { tags: { connect: wanted.map((id) => ({ id })), disconnect: stale } },
  });
}
