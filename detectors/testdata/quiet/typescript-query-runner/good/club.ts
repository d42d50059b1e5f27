import express from "express";
import { Column, DataSource, Entity, Index, PrimaryGeneratedColumn } from "typeorm";

const app = express();
const source = new DataSource({ type: "postgres" });

@Entity()
class Member {
  @PrimaryGeneratedColumn() id: number;
  @Index("member_email", { unique: true }) @Column() email: string;
}

@Entity()
class LedgerEntry {
  @PrimaryGeneratedColumn() id: number;
  @Column() amount: number;
}

app.post("/members", async (req, res) => {
  const members = source.getRepository(Member);
  if (!(await members.findOneBy({ email: req.body.email }))) {
    await members.insert({ email: req.body.email });
  }
  res.json({});
});

app.post("/fees", async (req, res) => {
  const runner = source.createQueryRunner();
  try {
    await runner.startTransaction();
    await source.createQueryBuilder(runner).insert().into(LedgerEntry).values({ amount: req.body.amount }).execute();
    await source.query("UPDATE member SET balance = balance - $1 WHERE id = $2", [req.body.amount, req.body.id], runner);
    await runner.commitTransaction();
  } catch (error) {
    await runner.rollbackTransaction();
    throw error;
  } finally {
    await runner.release();
  }
  res.json({});
});
