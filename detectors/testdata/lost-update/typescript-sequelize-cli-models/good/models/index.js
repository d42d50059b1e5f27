const Sequelize = require('sequelize');
const sequelize = new Sequelize(process.env.DATABASE_URL);
const db = { sequelize };
for (const file of require('fs').readdirSync(__dirname).filter((name) => name !== 'index.js')) {
  const model = require(`./${file}`)(sequelize, Sequelize.DataTypes);
  db[model.name] = model;
}
module.exports = db;
