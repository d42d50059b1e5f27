imports: [type-graphql]
library: TypeGraphQL
sources: [https://www.npmjs.com/package/type-graphql/v/1.1.1]
types:
  type-graphql:
    names: [type-graphql]
    members:
      Query|FieldResolver: {scope: request, with: {method: =GET}}
      Mutation: {scope: request, with: {method: =POST}}
