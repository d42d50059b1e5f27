module.exports = (sequelize, DataTypes) => sequelize.define('Item', { stock: DataTypes.INTEGER });
