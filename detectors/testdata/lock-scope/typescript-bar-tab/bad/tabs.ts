import type Redis from "ioredis";
import type Redlock from "redlock";

interface Tab {
  drinks: string[];
  pence: number;
}

export class Tabs {
  constructor(
    private readonly redis: Redis,
    private readonly redlock: Redlock,
  ) {}

  private async load(table: string): Promise<Tab> {
    const raw = await this.redis.get(`tab:${table}`);
    return raw ? JSON.parse(raw) : { drinks: [], pence: 0 };
  }

  async order(table: string, drink: string, pence: number) {
    const tab = await this.load(table);
    return this.redlock.using([`lock:tab:${table}`], 3000, async () => { // want lock-scope
      tab.drinks.push(drink);
      tab.pence += pence;
      await this.redis.set(`tab:${table}`, JSON.stringify(tab));
      return tab.pence;
    });
  }
}
