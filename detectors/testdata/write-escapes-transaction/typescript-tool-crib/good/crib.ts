import sql from "mssql";

export async function lendTool(pool: sql.ConnectionPool, tool: number, worker: number) {
  const transaction = new sql.Transaction(pool);
  await transaction.begin();
  try {
    await new sql.Request(transaction).input("tool", tool).query("UPDATE tools SET lent = 1 WHERE id = @tool");
    await transaction.request().input("tool", tool).input("worker", worker).query("INSERT INTO loans (tool, worker) VALUES (@tool, @worker)");
    await transaction.commit();
  } catch (err) {
    await transaction.rollback();
    throw err;
  }
}
