import { createClient } from '@supabase/supabase-js';

const store = createClient(process.env.STORE_URL, process.env.STORE_KEY);

export async function stamp(id) {
  const { data: card } = await store.from('cards').select('points').eq('id', id).single();
  const { error } = await store.from('cards').update({ points: card.points + 1 }).eq('id', id); // want lost-update
  if (error) throw error;
}
