import type { Pool } from "pg";

export class Albums {
  constructor(private readonly pool: Pool) {}

  async stickers(id: number): Promise<number[]> {
    const { rows } = await this.pool.query("SELECT stickers FROM albums WHERE id = $1", [id]);
    return rows[0]?.stickers ?? [];
  }

  async addStickers(id: number, stickers: number[]) {
    await this.pool.query("UPDATE albums SET stickers = stickers || $2::int[] WHERE id = $1", [id, stickers]);
  }
}
