import { DataSource } from 'typeorm';
export async function ping(dataSource: DataSource) {
  const runner = dataSource.createQueryRunner();
  try {
    return await runner.query('SELECT 1');
  } finally {
    if (!runner.isReleased) await runner.release();
  }
}
