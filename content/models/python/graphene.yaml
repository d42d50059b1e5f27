imports: [graphene]
library: Graphene
sources: [https://github.com/graphql-python/graphene/blob/v2.1.9/graphene/types/mutation.py, https://github.com/graphql-python/graphene/blob/v2.1.9/graphene/relay/mutation.py]
types:
  graphene.Mutation:
    names: [graphene.Mutation, graphene.types.Mutation, graphene.types.mutation.Mutation, graphene.ClientIDMutation, graphene.relay.ClientIDMutation]
    defaults: {method: POST}
    entries: {mutate|mutate_and_get_payload: request}
