const { Item, sequelize } = require('./models');

exports.take = async (id) => {
  const item = await Item.findByPk(id);
  await item.decrement('stock');
};

exports.takeLocked = (id) =>
  sequelize.transaction(async (transaction) => {
    const item = await Item.findByPk(id, { transaction, lock: transaction.LOCK.UPDATE });
    item.stock -= 1;
    await item.save({ transaction });
  });

exports.takeByHand = async (id) => {
  const transaction = await sequelize.transaction();
  try {
    const item = await Item.findByPk(id, { transaction, lock: true });
    await item.update({ stock: item.stock - 1 }, { transaction });
    await transaction.commit();
  } catch (error) {
    await transaction.rollback();
    throw error;
  }
};
