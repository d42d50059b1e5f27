const { Item } = require('./models');
exports.take = async (id) => {
  const item = await Item.findByPk(id);
  item.stock -= 1;
  await item.save(); // want lost-update
};
