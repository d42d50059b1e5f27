imports: [fastify, fastify-plugin]
library: Fastify
sources: [https://github.com/fastify/fastify/blob/main/fastify.js, https://github.com/fastify/fastify/blob/main/lib/reply.js]
uses: [pino]
types:
  fastify.App:
    names: [fastify, fastify.fastify, fastify.FastifyInstance]
    members:
      get|post|put|patch|delete|head|options|all: {scope: request, run: 1.handler|last, gives: [fastify.Request, fastify.Reply], with: {url: "0", method: $member}, returns: self}
      route: {scope: request, run: 0.handler, gives: [fastify.Request, fastify.Reply], with: {url: 0.url, method: 0.method}, returns: self}
      register: {scope: call, run: "0", gives: [self], returns: self}
      addHook:
        returns: self
        cases:
          - {when: {"0": onRequest}, scope: request, run: "1", gives: [fastify.Request, fastify.Reply]}
          - {when: {"0": preValidation}, scope: request, run: "1", gives: [fastify.Request, fastify.Reply]}
          - {when: {"0": preHandler}, scope: request, run: "1", gives: [fastify.Request, fastify.Reply]}
          - {}
      withTypeProvider: {returns: self}
      log: {property: true, returns: pino.Logger}
  # Bodies are capped at 1 MiB unless bodyLimit says otherwise.
  fastify.Request:
    names: [fastify.FastifyRequest]
    entry: request
    members:
      log: {property: true, returns: pino.Logger}
  fastify.Reply:
    names: [fastify.FastifyReply]
    entry: request
    defaults: {status: "200"}
    fields: {statusCode: status}
    members:
      code|status: {mutates: true, with: {status: "0"}}
      header|headers|type: {returns: self}
      send: {effect: respond, with: {body: "0"}}
      redirect: {effect: respond, with: {status: =302}}
      log: {property: true, returns: pino.Logger}
    fixes:
      false-success: let the error propagate, or reply.code(500).send(...)
      ack-on-failure: rethrow, or reply.code(500), so that the sender delivers it again
      ack-before-processing: store the event first, and call reply.send after that
  fastify-plugin:
    names: [fastify-plugin, fastify-plugin.fastifyPlugin]
    members:
      "()": {scope: call, run: "0", gives: [fastify.App], returns: "@0"}
