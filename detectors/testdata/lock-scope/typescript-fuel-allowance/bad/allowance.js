class AllowanceExceeded extends Error {}

class FuelCards {
  /** @param {import("knex").Knex} knex */
  constructor(knex) {
    this.knex = knex;
  }

  async draw(cardId, litres) {
    const card = await this.knex("fuel_cards").where({ id: cardId }).forUpdate().first(); // want lock-scope
    const left = remainingAfter(card, litres);
    await this.knex("fuel_cards").where({ id: cardId }).update({ litres_left: left });
    return left;
  }
}

function remainingAfter(card, litres) {
  if (!card || card.litres_left < litres) throw new AllowanceExceeded();
  return card.litres_left - litres;
}

module.exports = { FuelCards, AllowanceExceeded };
