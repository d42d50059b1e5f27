import { PrismaClient } from "@prisma/client";
import type { ClsService } from "nestjs-cls";

export class Database extends PrismaClient {
  constructor(private readonly cls: ClsService) {
    super();
  }

  current() {
    const open = this.cls.get("tx");
    if (!open) {
      return this;
    }
    return open;
  }
}

export class Teams {
  constructor(private readonly database: Database) {}

  async found(name: string, userId: string) {
    const team = await this.database.current().team.create({ data: { name } });
    await this.database.current().teamMember.create({ data: { teamId: team.id, userId } });
  }
}
