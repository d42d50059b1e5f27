import mongoose from 'mongoose';

const Seat = mongoose.model('Seat', new mongoose.Schema({}));
const Ticket = mongoose.model('Ticket', new mongoose.Schema({}));

export async function reserve(seat) {
  const session = await mongoose.startSession();
  try {
    session.startTransaction();
    await Seat.updateOne({ _id: seat }, { $set: { taken: true } }, { session });
    await Ticket.create([{ seat }], { session });
    await session.commitTransaction();
  } finally {
    await session.endSession();
  }
}
