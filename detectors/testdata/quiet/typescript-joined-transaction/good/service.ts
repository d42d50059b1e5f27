import express from "express";
const app = express();
import { DataTypes, Sequelize } from "sequelize";
const sequelize = new Sequelize("postgres://");
import cls from "cls-hooked";
Sequelize.useCLS(cls.createNamespace("app"));
const Account = sequelize.define("Account", { balance: DataTypes.INTEGER });
const LedgerEntry = sequelize.define("LedgerEntry", { amount: DataTypes.INTEGER });
app.post("/pay", async (req, res) => {
  await sequelize.transaction(async () => {
    await Account.decrement({ balance: 1 }, { where: { id: req.body.id } });
    await LedgerEntry.create({ accountId: req.body.id, amount: 1 });
  });
  res.json({});
});
