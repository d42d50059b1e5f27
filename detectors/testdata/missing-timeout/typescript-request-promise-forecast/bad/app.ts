import request from 'request-promise-native';

export async function forecast() {
  return await request.get({ uri: 'https://weather.example.com/today', json: true }); // want missing-timeout
}
