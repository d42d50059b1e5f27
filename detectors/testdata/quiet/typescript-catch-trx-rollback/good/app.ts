import Knex from 'knex';
const knex = Knex({ client: 'pg' });
export function create(order) {
  return knex.transaction((trx) => {
    trx('orders').insert(order).then(trx.commit).catch(trx.rollback);
  });
}
