import { Model } from "objection";

class Order extends Model {
  static tableName = "orders";
}

class Invoice extends Model {
  static tableName = "invoices";
}

export async function place(total: number) {
  return Order.transaction(async (trx) => {
    const order = await Order.query(trx).insert({ total });
    await Invoice.query().insert({ orderId: order.id }); // want write-escapes-transaction
    return order;
  });
}
