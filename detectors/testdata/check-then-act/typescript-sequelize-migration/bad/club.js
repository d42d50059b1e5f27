const express = require("express");
const { DataTypes, Sequelize } = require("sequelize");

const app = express();
const sequelize = new Sequelize(process.env.DATABASE_URL);
const Member = sequelize.define("Member", { email: { type: DataTypes.STRING } });

app.post("/members", async (req, res) => {
  if (!(await Member.findOne({ where: { email: req.body.email } }))) {
    await Member.create({ email: req.body.email }); // want check-then-act
  }
  res.json({});
});
