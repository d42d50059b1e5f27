const db = require('mysql2').createPool({});
exports.remove = (id, done) => {
  db.query('DELETE FROM orders WHERE id = ?', [id], done);
};
