import { getFirestore } from 'firebase-admin/firestore';

export async function stamp(id) {
  const card = getFirestore().collection('cards').doc(id);
  const before = await card.get();
  await card.update('points', before.data().points + 1, { lastUpdateTime: before.updateTime });
}
