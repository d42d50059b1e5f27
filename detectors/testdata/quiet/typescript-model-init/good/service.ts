import express from "express";
const app = express();
import { DataTypes, Model, Sequelize } from "sequelize";
const sequelize = new Sequelize("postgres://");
class Member extends Model {}
Member.init({ email: { type: DataTypes.STRING, unique: true } }, { sequelize });
app.post("/members", async (req, res) => {
  if (!(await Member.findOne({ where: { email: req.body.email } }))) await Member.create({ email: req.body.email });
  res.json({});
});
