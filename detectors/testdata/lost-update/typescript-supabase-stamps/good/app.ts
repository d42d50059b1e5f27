import { createClient } from '@supabase/supabase-js';

const store = createClient(process.env.STORE_URL, process.env.STORE_KEY);

export async function stamp(id) {
  const { error } = await store.rpc('add_point', { id });
  if (error) throw error;
}
