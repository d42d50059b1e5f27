import { DataSource, EntityManager } from "typeorm";

const source = new DataSource({ type: "postgres" });

async function touch(id: string, manager?: EntityManager) {
  if (manager) {
    await manager.update("sheet", { id }, { changedAt: new Date() });
  } else {
    await source.manager.update("sheet", { id }, { changedAt: new Date() });
  }
}

export async function removeRow(id: string, sheetId: string) {
  await source.transaction(async (manager) => {
    await manager.delete("row", { id });
    await touch(sheetId, manager);
  });
}
