import axios from 'axios';
import CircuitBreaker from 'opossum';

const stock = new CircuitBreaker((sku) => axios.get(`https://stock.example.com/${sku}`));

export const inStock = (sku) => stock.fire(sku);
