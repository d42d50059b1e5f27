import Knex from 'knex';
const knex = Knex({ client: 'pg' });
export async function create(order, outer) {
  const trx = outer ?? (await knex.transaction());
  try {
    await trx('orders').insert(order);
    if (!outer) await trx.commit();
  } catch (err) {
    if (!outer) await trx.rollback();
    throw err;
  }
}
