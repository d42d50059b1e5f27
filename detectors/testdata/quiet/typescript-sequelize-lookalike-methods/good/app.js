const { sequelize } = require('./models');

// These services are injected, and their methods only share Sequelize's names.
module.exports = ({ orderService, lineService, customerService }) => ({
  place: (order, lines) =>
    sequelize.transaction(async (transaction) => {
      await customerService.findOrCreate(order.email, transaction);
      await orderService.bulkCreate([order], transaction);
      await lineService.bulkCreate(lines, transaction);
    }),
  list: (page) => orderService.findAndCountAll(page, 20),
});
