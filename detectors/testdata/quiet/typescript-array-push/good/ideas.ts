import mongoose from "mongoose";

const Idea = mongoose.model("Idea", new mongoose.Schema({ votes: [String] }));

export async function vote(id: string, userId: string) {
  const idea = await Idea.findById(id);
  idea.votes.push(userId);
  await idea.save();
}
