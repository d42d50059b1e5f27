export async function getToken(url, body) {
  const res = await fetch(url, { method: 'POST', body, signal: AbortSignal.timeout(5000) });
  const { access_token } = await res.json();
  if (!access_token) throw new Error('token exchange failed');
  return access_token;
}
