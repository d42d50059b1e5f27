module.exports = {
  async up(queryInterface) {
    await queryInterface.addIndex("Members", ["email"], { unique: false });
  },
};
