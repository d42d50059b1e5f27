const { Op } = require("sequelize");
const { Applicant } = require("./models");

const PAGE = 200;

async function anonymiseRejected(cutoff) {
  let erased = 0;
  for (let page = 0; ; page++) {
    const applicants = await Applicant.findAll({ // want shifting-pagination
      where: { anonymised: false, rejectedAt: { [Op.lt]: cutoff } },
      order: [["id", "ASC"]],
      limit: PAGE,
      offset: page * PAGE,
    });
    if (applicants.length === 0) return erased;

    for (const applicant of applicants) {
      await applicant.update({ name: null, email: null, anonymised: true });
      erased++;
    }
  }
}

module.exports = { anonymiseRejected };
