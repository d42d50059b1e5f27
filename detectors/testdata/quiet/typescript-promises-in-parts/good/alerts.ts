import { PrismaClient } from "@prisma/client";

const prisma = new PrismaClient();

async function raise(ruleId: string, channel: string) {
  await prisma.alert.create({ data: { ruleId, channel } });
}

export async function raiseAll(rules: { id: string; muted: boolean; byMail: boolean }[]) {
  const started = rules.flatMap((rule) => {
    if (rule.muted) {
      return [];
    }
    return [raise(rule.id, "app"), ...(rule.byMail ? [raise(rule.id, "mail")] : [])];
  });
  await Promise.all(started);
}
