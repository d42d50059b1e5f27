import { DataSource } from "typeorm";

const source = new DataSource({ type: "postgres" });

export async function removeSpace(id: string) {
  let runner;
  try {
    runner = source.createQueryRunner();
    await runner.startTransaction();
    await runner.manager.delete("space", { id });
    await runner.commitTransaction();
  } catch (error) {
    if (runner && runner.isTransactionActive) await runner.rollbackTransaction();
    throw error;
  } finally {
    await runner.release();
  }
}
