import mongoose from "mongoose";
const Account = mongoose.model("Account", new mongoose.Schema({ balance: Number }));
const LedgerEntry = mongoose.model("LedgerEntry", new mongoose.Schema({ amount: Number }));
export async function pay(id, amount) {
  const session = await mongoose.startSession();
  try {
    await session.withTransaction(async () => {
      const a = await Account.findById(id).session(session);
      a.balance -= amount;
      await a.save();
      await new LedgerEntry({ amount, account: id }).save({ session });
      await LedgerEntry.insertMany([{ amount }], { session });
    });
  } finally { await session.endSession(); }
}
