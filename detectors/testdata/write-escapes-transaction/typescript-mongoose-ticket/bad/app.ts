import mongoose from 'mongoose';

const Seat = mongoose.model('Seat', new mongoose.Schema({}));
const Ticket = mongoose.model('Ticket', new mongoose.Schema({}));

export async function reserve(seat) {
  const session = await mongoose.startSession();
  try {
    await session.withTransaction(async () => {
      await Seat.updateOne({ _id: seat }, { $set: { taken: true } }, { session });
      await Ticket.create([{ seat }]); // want write-escapes-transaction
    });
  } finally {
    await session.endSession();
  }
}
