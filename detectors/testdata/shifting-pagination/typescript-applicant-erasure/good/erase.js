const { Op } = require("sequelize");
const { Applicant } = require("./models");

const PAGE = 200;

async function anonymiseRejected(cutoff) {
  let erased = 0;
  for (let lastId = 0; ; ) {
    const applicants = await Applicant.findAll({
      where: { anonymised: false, rejectedAt: { [Op.lt]: cutoff }, id: { [Op.gt]: lastId } },
      order: [["id", "ASC"]],
      limit: PAGE,
    });
    if (applicants.length === 0) return erased;

    for (const applicant of applicants) {
      await applicant.update({ name: null, email: null, anonymised: true });
      erased++;
    }
    lastId = applicants[applicants.length - 1].id;
  }
}

module.exports = { anonymiseRejected };
