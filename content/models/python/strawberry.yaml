imports: [strawberry]
library: Strawberry
sources: [https://tessl.io/registry/tessl/pypi-strawberry-graphql/0.281.0/files/docs/fields-resolvers.md]
types:
  strawberry:
    names: [strawberry]
    members:
      field: {scope: request, run: 0|resolver, with: {method: =GET}}
      mutation: {scope: request, run: 0|resolver, with: {method: =POST}}
