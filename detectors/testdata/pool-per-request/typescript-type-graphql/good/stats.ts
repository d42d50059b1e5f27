import { Pool } from "pg";
import { Query, Resolver } from "type-graphql";

const pool = new Pool();

@Resolver()
export class StatsResolver {
  @Query(() => Number, { nullable: true })
  async orders() {
    const { rows } = await pool.query("SELECT count(*) FROM orders");
    console.log(rows[0]);
  }
}
