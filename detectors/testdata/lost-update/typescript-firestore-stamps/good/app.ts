import { FieldValue, getFirestore } from 'firebase-admin/firestore';

export async function stamp(id) {
  const card = getFirestore().collection('cards').doc(id);
  await card.update({ points: FieldValue.increment(1) });
}
