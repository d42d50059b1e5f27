imports: [superagent]
library: SuperAgent
sources: [https://github.com/forwardemail/superagent/blob/master/src/request-base.js]
types:
  superagent:
    names: [superagent]
    extends: superagent.Fixes
    defaults: {raises: "true"}
    members:
      get|head|post|put|patch|delete: {effect: http, lazy: true, with: {method: $member, url: "0"}, returns: superagent.Request, traits: [no-default-timeout]}
  superagent.Request:
    extends: superagent.Fixes
    fluent: true
    members:
      timeout: {mutates: true, with: {timeout: "0"}}
      set: {mutates: true, with: {headers: "0:1|0"}}
      send: {mutates: true, with: {body: "0"}}
      # A plugin may set the timeout.
      use: {mutates: true, with: {timeout: "0"}}
  superagent.Fixes:
    fixes:
      missing-timeout: "add .timeout({ response: 5000, deadline: 30000 }) to the request"
      missing-idempotency-key: add .set("Idempotency-Key", key) with a key derived from the operation's own id
