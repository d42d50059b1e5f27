class AllowanceExceeded extends Error {}

class FuelCards {
  /** @param {import("knex").Knex} knex */
  constructor(knex) {
    this.knex = knex;
  }

  async draw(cardId, litres) {
    return this.knex.transaction(async (trx) => {
      const card = await trx("fuel_cards").where({ id: cardId }).forUpdate().first();
      const left = remainingAfter(card, litres);
      await trx("fuel_cards").where({ id: cardId }).update({ litres_left: left });
      return left;
    });
  }
}

function remainingAfter(card, litres) {
  if (!card || card.litres_left < litres) throw new AllowanceExceeded();
  return card.litres_left - litres;
}

module.exports = { FuelCards, AllowanceExceeded };
