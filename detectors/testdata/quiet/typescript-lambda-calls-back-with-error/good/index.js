const axios = require("axios");

exports.handler = async (event, context, callback) => {
  try {
    await axios.post("https://files.example/imports", event.Records[0], { timeout: 5000 });
    callback(null, null);
  } catch (error) {
    console.log(error);
    callback(error);
  }
};
