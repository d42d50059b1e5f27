import { Model } from "sequelize";

class Member extends Model {}

export async function mute(context, id: string) {
  const { transaction } = context.state;
  const member = await Member.findByPk(id, { lock: true, transaction });
  member.muted = true;
  await member.save(); // want write-escapes-transaction
}
