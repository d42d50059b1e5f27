imports: [mongoose, "@nestjs/mongoose"]
library: Mongoose
sources: [https://github.com/Automattic/mongoose/blob/master/lib/model.js, https://github.com/Automattic/mongoose/blob/master/lib/connection.js, https://github.com/Automattic/mongoose/blob/master/lib/schema.js]
uses: [mongodb]
types:
  mongoose.Connection:
    names: [mongoose, mongoose.Mongoose, mongoose.Connection, mongoose.connection]
    extends: mongodb.Fixes
    handle: pool
    members:
      createConnection: {effect: connect, returns: mongoose.Connection}
      model: {merge: "1", declares: table, with: {table: "0"}, returns: mongoose.Model}
      models.*: {property: true, with: {table: $1}, returns: mongoose.Model}
      collection|db.collection: {with: {table: "0"}, returns: mongodb.Collection}
      startSession: {effect: acquire, returns: mongoose.Session, traits: [async]}
      transaction: {scope: transaction, run: "0", gives: [mongodb.Session], with: {isolation: =snapshot}, traits: [async]}
      close|disconnect: {effect: release, traits: [async]}
  # A type of this library's own, so that its transaction and the models' writes count as one database's.
  mongoose.Session:
    names: [mongoose.ClientSession, mongoose.mongo.ClientSession]
    extends: mongodb.Session
  mongoose.Schema:
    names: [mongoose.Schema]
    members:
      # Without optimisticConcurrency, __v guards only some changes to arrays.
      "()": {with: {fields: "0", version: 1.optimisticConcurrency}}
      set: {cases: [{when: {"0": optimisticConcurrency}, mutates: true, with: {version: "1"}}, {returns: self}]}
      index: {cases: [{when: {1.unique: "true"}, declares: unique, with: {fields: "0"}}, {returns: self}]}
  mongoose.Model:
    names: [mongoose.Model]
    extends: mongodb.Fixes
    handle: pool
    row: mongoose.Document
    members:
      "()": {with: {data: "0"}, returns: mongoose.Document}
      startSession: {effect: acquire, returns: mongoose.Session, traits: [async]}
      findOne|findById: {effect: db-read, lazy: true, with: {verb: =select, where: "0", limit: =1, transaction: 2.session}, returns: mongoose.Query, traits: [async]}
      find: {effect: db-read, lazy: true, with: {verb: =select, where: "0", limit: 2.limit, offset: 2.skip, transaction: 2.session}, returns: mongoose.Query, traits: [async]}
      exists: {effect: db-read, lazy: true, with: {verb: =exists, where: "0", transaction: 1.session}, returns: mongoose.Query, traits: [async]}
      countDocuments|estimatedDocumentCount|count|distinct|aggregate: {effect: db-read, lazy: true, with: {verb: =count, where: "0", transaction: last.session}, returns: mongoose.Query, traits: [async]}
      create|insertOne|insertMany: {effect: db-write, with: {verb: =insert, data: "0", transaction: 1.session}, returns: row, traits: [async]}
      updateOne|updateMany|replaceOne|findOneAndUpdate|findByIdAndUpdate|findOneAndReplace:
        effect: db-write
        lazy: true
        with: {verb: =update, where: "0", data: 1.$set|1.$inc|1, relative: 1.$inc|1.$push|1.$mul, transaction: 2.session}
        returns: mongoose.Query
        traits: [async]
        cases: [{when: {2.upsert: "true"}, with: {verb: =upsert, conflict: =true}}, {}]
      deleteOne|deleteMany|findOneAndDelete|findByIdAndDelete: {effect: db-write, lazy: true, with: {verb: =delete, where: "0", transaction: 1.session}, returns: mongoose.Query, traits: [async]}
      bulkWrite|bulkSave: {effect: db-write, with: {data: "0", transaction: 1.session}, traits: [async]}
    fixes:
      unawaited-effect: await the query or call .exec(); Mongoose does not run it until then
  mongoose.Document:
    names: [mongoose.Document, mongoose.HydratedDocument]
    extends: mongodb.Fixes
    keeps: [transaction]
    members:
      $session: {mutates: true, with: {transaction: "0"}}
      save: {effect: db-write, with: {verb: =save, table: self, data: self, transaction: 0.session}, returns: row, traits: [async]}
      updateOne: {effect: db-write, with: {verb: =update, where: self, data: 0.$set|0.$inc|0, relative: 0.$inc|0.$push|0.$mul, transaction: 1.session}, traits: [async]}
      deleteOne: {effect: db-write, with: {verb: =delete, where: self, transaction: 0.session}, traits: [async]}
    fixes:
      lost-update: 'use updateOne with $inc, or set optimisticConcurrency: true on the schema'
  # Not fluent: awaiting it gives the documents, whose own methods are the project's.
  mongoose.Query:
    names: [mongoose.Query]
    extends: mongoose.Document
    row: mongoose.Document
    element: row
    members:
      exec|lean|select|sort|populate|collation|hint|read|maxTimeMS|allowDiskUse: {returns: self}
      setOptions: {mutates: true, with: {limit: 0.limit, offset: 0.skip, transaction: 0.session}}
      where|equals|in|gt|gte|lt|lte|ne: {mutates: true, with: {where: "*"}}
      limit: {mutates: true, with: {limit: "0"}}
      skip: {mutates: true, with: {offset: "0"}}
      cursor: {with: {limit: =1}}
      countDocuments: {with: {verb: =count}}
      session: {mutates: true, with: {transaction: "0"}}
      orFail: {with: {raises: =true}}
  nestjs.mongoose:
    names: ["@nestjs/mongoose"]
    members:
      InjectModel: {with: {table: "0"}, returns: mongoose.Model}
      InjectConnection: {returns: mongoose.Connection}
      Schema: {declares: table, with: {table: 0.collection, version: 0.optimisticConcurrency}}
      SchemaFactory.createForClass: {with: {table: "0"}, returns: mongoose.Schema}
      Prop: {declares: column, with: {unique: 0.unique}}
