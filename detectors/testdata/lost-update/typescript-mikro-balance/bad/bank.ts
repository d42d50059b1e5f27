import { Entity, EntityManager, LockMode, PrimaryKey, Property } from "@mikro-orm/core";

@Entity()
class Account {
  @PrimaryKey() id: number;
  @Property() balance: number;
}

export async function withdraw(manager: EntityManager, id: number, amount: number) {
  await manager.transactional(async (em) => {
    const account = await em.findOneOrFail(Account, { id });
    account.balance -= amount;
    await em.persistAndFlush(account); // want lost-update
  });
}
