const mysql = require("mysql2");

exports.serverTime = (uri) =>
  new Promise((resolve, reject) => {
    const connection = mysql.createConnection({ uri });
    connection.query("SELECT now()", (error, rows) => {
      connection.end();
      if (error) reject(error);
      else resolve(rows);
    });
  });
